<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="canyon landmarks" tilewidth="320" tileheight="208" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="decor">
  <image source="landmark-great-arch.png" width="320" height="192"/>
 </tile>
 <tile id="1" type="decor">
  <image source="landmark-ribcage.png" width="288" height="128"/>
 </tile>
 <tile id="2" type="decor">
  <image source="landmark-hoodoos.png" width="192" height="176"/>
 </tile>
 <tile id="3" type="decor">
  <image source="landmark-cliff-dwelling.png" width="288" height="192"/>
 </tile>
 <tile id="4" type="decor">
  <image source="landmark-balanced-rock.png" width="128" height="176"/>
 </tile>
 <tile id="5" type="decor">
  <image source="landmark-windpump.png" width="128" height="208"/>
 </tile>
 <tile id="6" type="decor">
  <image source="landmark-wagon.png" width="160" height="96"/>
 </tile>
 <tile id="7" type="decor">
  <image source="landmark-petroglyphs.png" width="224" height="144"/>
 </tile>
 <tile id="8" type="decor">
  <image source="landmark-saguaro.png" width="128" height="208"/>
 </tile>
</tileset>
