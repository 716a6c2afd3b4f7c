<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="machines" tilewidth="704" tileheight="448" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="machine-truck.png" width="80" height="32"/>
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="50" duration="50"/>
   <frame tileid="51" duration="50"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="machine-coupler.png" width="64" height="16"/>
 </tile>
 <tile id="2">
  <image source="machine-car-door.png" width="96" height="80"/>
 </tile>
 <tile id="3">
  <image source="machine-mail-plate.png" width="80" height="32"/>
 </tile>
 <tile id="4">
  <image source="machine-tank.png" width="320" height="128"/>
 </tile>
 <tile id="5">
  <image source="machine-engine.png" width="704" height="240"/>
 </tile>
 <tile id="6">
  <image source="machine-drivers.png" width="448" height="80"/>
  <animation>
   <frame tileid="6" duration="50"/>
   <frame tileid="52" duration="50"/>
   <frame tileid="53" duration="50"/>
   <frame tileid="54" duration="50"/>
   <frame tileid="55" duration="50"/>
   <frame tileid="56" duration="50"/>
   <frame tileid="57" duration="50"/>
   <frame tileid="58" duration="50"/>
  </animation>
 </tile>
 <tile id="7">
  <image source="machine-smoke.png" width="512" height="112"/>
  <animation>
   <frame tileid="7" duration="50"/>
   <frame tileid="59" duration="50"/>
   <frame tileid="60" duration="50"/>
   <frame tileid="61" duration="50"/>
   <frame tileid="62" duration="50"/>
   <frame tileid="63" duration="50"/>
   <frame tileid="64" duration="50"/>
   <frame tileid="65" duration="50"/>
  </animation>
 </tile>
 <tile id="8">
  <image source="machine-wagon.png" width="160" height="48"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="160" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="50"/>
   <frame tileid="66" duration="50"/>
   <frame tileid="67" duration="50"/>
  </animation>
 </tile>
 <tile id="9">
  <image source="machine-signal.png" width="48" height="288"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image source="machine-tall-signal.png" width="48" height="352"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="32" height="80"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image source="machine-tunnel-mouth.png" width="256" height="448"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="256" height="248"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="machine-tunnel.png" width="256" height="448"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="256" height="248"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image source="machine-piano-key.png" width="48" height="32"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="32"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image source="machine-pedal.png" width="96" height="32"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="96" height="32"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image source="machine-hammer.png" width="64" height="64"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <image source="machine-truck-2.png" width="80" height="32"/>
 </tile>
 <tile id="51">
  <image source="machine-truck-3.png" width="80" height="32"/>
 </tile>
 <tile id="52">
  <image source="machine-drivers-2.png" width="448" height="80"/>
 </tile>
 <tile id="53">
  <image source="machine-drivers-3.png" width="448" height="80"/>
 </tile>
 <tile id="54">
  <image source="machine-drivers-4.png" width="448" height="80"/>
 </tile>
 <tile id="55">
  <image source="machine-drivers-5.png" width="448" height="80"/>
 </tile>
 <tile id="56">
  <image source="machine-drivers-6.png" width="448" height="80"/>
 </tile>
 <tile id="57">
  <image source="machine-drivers-7.png" width="448" height="80"/>
 </tile>
 <tile id="58">
  <image source="machine-drivers-8.png" width="448" height="80"/>
 </tile>
 <tile id="59">
  <image source="machine-smoke-2.png" width="512" height="112"/>
 </tile>
 <tile id="60">
  <image source="machine-smoke-3.png" width="512" height="112"/>
 </tile>
 <tile id="61">
  <image source="machine-smoke-4.png" width="512" height="112"/>
 </tile>
 <tile id="62">
  <image source="machine-smoke-5.png" width="512" height="112"/>
 </tile>
 <tile id="63">
  <image source="machine-smoke-6.png" width="512" height="112"/>
 </tile>
 <tile id="64">
  <image source="machine-smoke-7.png" width="512" height="112"/>
 </tile>
 <tile id="65">
  <image source="machine-smoke-8.png" width="512" height="112"/>
 </tile>
 <tile id="66">
  <image source="machine-wagon-2.png" width="160" height="48"/>
 </tile>
 <tile id="67">
  <image source="machine-wagon-3.png" width="160" height="48"/>
 </tile>
</tileset>
