<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gorge landmarks" tilewidth="320" tileheight="224" tilecount="17" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="decor">
  <image source="landmark-waterfall.png" width="160" height="224"/>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="50" duration="110"/>
   <frame tileid="51" duration="110"/>
   <frame tileid="52" duration="110"/>
  </animation>
 </tile>
 <tile id="1" type="decor">
  <image source="landmark-rope-bridge.png" width="320" height="144"/>
 </tile>
 <tile id="2" type="decor">
  <image source="landmark-howling-head.png" width="192" height="208"/>
 </tile>
 <tile id="3" type="decor">
  <image source="landmark-log-jam.png" width="256" height="112"/>
 </tile>
 <tile id="4" type="decor">
  <image source="landmark-natural-bridge.png" width="320" height="176"/>
 </tile>
 <tile id="5" type="decor">
  <image source="landmark-organ-pipes.png" width="224" height="208"/>
 </tile>
 <tile id="6" type="decor">
  <image source="landmark-drowned-mill.png" width="224" height="176"/>
 </tile>
 <tile id="7" type="decor">
  <image source="landmark-broken-dam.png" width="320" height="176"/>
  <animation>
   <frame tileid="7" duration="110"/>
   <frame tileid="53" duration="110"/>
   <frame tileid="54" duration="110"/>
   <frame tileid="55" duration="110"/>
  </animation>
 </tile>
 <tile id="8" type="decor">
  <image source="landmark-struck-tree.png" width="160" height="208"/>
 </tile>
 <tile id="9" type="decor">
  <image source="landmark-sleeping-owl.png" width="160" height="208"/>
 </tile>
 <tile id="10" type="decor">
  <image source="landmark-ammonite.png" width="208" height="192"/>
 </tile>
 <tile id="50" type="decor">
  <image source="landmark-waterfall-2.png" width="160" height="224"/>
 </tile>
 <tile id="51" type="decor">
  <image source="landmark-waterfall-3.png" width="160" height="224"/>
 </tile>
 <tile id="52" type="decor">
  <image source="landmark-waterfall-4.png" width="160" height="224"/>
 </tile>
 <tile id="53" type="decor">
  <image source="landmark-broken-dam-2.png" width="320" height="176"/>
 </tile>
 <tile id="54" type="decor">
  <image source="landmark-broken-dam-3.png" width="320" height="176"/>
 </tile>
 <tile id="55" type="decor">
  <image source="landmark-broken-dam-4.png" width="320" height="176"/>
 </tile>
</tileset>
