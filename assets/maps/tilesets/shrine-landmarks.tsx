<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shrine landmarks" tilewidth="288" tileheight="240" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="decor">
  <image source="landmark-wind-gate.png" width="224" height="176"/>
 </tile>
 <tile id="1" type="decor">
  <image source="landmark-wind-wheel.png" width="160" height="208"/>
 </tile>
 <tile id="2" type="decor">
  <image source="landmark-great-bell.png" width="192" height="192"/>
 </tile>
 <tile id="3" type="decor">
  <image source="landmark-cistern.png" width="256" height="160"/>
  <animation>
   <frame tileid="3" duration="110"/>
   <frame tileid="50" duration="110"/>
   <frame tileid="51" duration="110"/>
   <frame tileid="52" duration="110"/>
  </animation>
 </tile>
 <tile id="4" type="decor">
  <image source="landmark-pagoda.png" width="192" height="240"/>
 </tile>
 <tile id="5" type="decor">
  <image source="landmark-howling-statue.png" width="160" height="192"/>
 </tile>
 <tile id="6" type="decor">
  <image source="landmark-moon-cradle.png" width="224" height="192"/>
 </tile>
 <tile id="7" type="decor">
  <image source="landmark-kite-line.png" width="288" height="176"/>
 </tile>
 <tile id="8" type="decor">
  <image source="landmark-bent-pine.png" width="256" height="176"/>
 </tile>
 <tile id="50" type="decor">
  <image source="landmark-cistern-2.png" width="256" height="160"/>
 </tile>
 <tile id="51" type="decor">
  <image source="landmark-cistern-3.png" width="256" height="160"/>
 </tile>
 <tile id="52" type="decor">
  <image source="landmark-cistern-4.png" width="256" height="160"/>
 </tile>
</tileset>
