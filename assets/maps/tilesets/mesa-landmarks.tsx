<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mesa landmarks" tilewidth="320" tileheight="208" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="decor">
  <image source="landmark-beetle-mound.png" width="224" height="160"/>
 </tile>
 <tile id="1" type="decor">
  <image source="landmark-hoodoo-field.png" width="320" height="192"/>
 </tile>
 <tile id="2" type="decor">
  <image source="landmark-agave.png" width="160" height="208"/>
 </tile>
 <tile id="3" type="decor">
  <image source="landmark-prickly-pear.png" width="192" height="144"/>
 </tile>
 <tile id="4" type="decor">
  <image source="landmark-sundial.png" width="224" height="160"/>
 </tile>
 <tile id="5" type="decor">
  <image source="landmark-roost-tree.png" width="224" height="208"/>
 </tile>
 <tile id="6" type="decor">
  <image source="landmark-vulture-nest.png" width="224" height="192"/>
 </tile>
 <tile id="7" type="decor">
  <image source="landmark-mitten-butte.png" width="288" height="192"/>
 </tile>
 <tile id="8" type="decor">
  <image source="landmark-twin-masks.png" width="224" height="160"/>
 </tile>
</tileset>
