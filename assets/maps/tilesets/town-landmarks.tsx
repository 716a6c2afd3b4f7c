<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="town landmarks" tilewidth="320" tileheight="240" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="decor">
  <image source="landmark-false-fronts.png" width="320" height="144"/>
 </tile>
 <tile id="1" type="decor">
  <image source="landmark-water-tower.png" width="128" height="208"/>
 </tile>
 <tile id="2" type="decor">
  <image source="landmark-sawmill.png" width="288" height="176"/>
 </tile>
 <tile id="3" type="decor">
  <image source="landmark-hotel.png" width="256" height="208"/>
 </tile>
 <tile id="4" type="decor">
  <image source="landmark-chapel.png" width="256" height="192"/>
 </tile>
 <tile id="5" type="decor">
  <image source="landmark-depot.png" width="320" height="128"/>
 </tile>
 <tile id="6" type="decor">
  <image source="landmark-bank.png" width="224" height="160"/>
 </tile>
 <tile id="7" type="decor">
  <image source="landmark-pianola-works.png" width="256" height="176"/>
 </tile>
 <tile id="8" type="decor">
  <image source="landmark-clock-tower.png" width="128" height="240"/>
 </tile>
</tileset>
