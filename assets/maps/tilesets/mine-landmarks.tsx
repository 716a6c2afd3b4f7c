<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mine landmarks" tilewidth="320" tileheight="224" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="decor">
  <image source="landmark-headframe.png" width="192" height="224"/>
 </tile>
 <tile id="1" type="decor">
  <image source="landmark-winding-wheel.png" width="192" height="176"/>
 </tile>
 <tile id="2" type="decor">
  <image source="landmark-boiler.png" width="192" height="144"/>
 </tile>
 <tile id="3" type="decor">
  <image source="landmark-trestle.png" width="320" height="160"/>
 </tile>
 <tile id="4" type="decor">
  <image source="landmark-stamp-mill.png" width="192" height="176"/>
 </tile>
 <tile id="5" type="decor">
  <image source="landmark-geode.png" width="192" height="144"/>
 </tile>
 <tile id="6" type="decor">
  <image source="landmark-fossil-beast.png" width="288" height="144"/>
 </tile>
 <tile id="7" type="decor">
  <image source="landmark-tipple.png" width="224" height="192"/>
 </tile>
 <tile id="8" type="decor">
  <image source="landmark-canary-cage.png" width="176" height="208"/>
 </tile>
 <tile id="9" type="decor">
  <image source="landmark-lode.png" width="224" height="160"/>
 </tile>
</tileset>
