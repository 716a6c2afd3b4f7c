<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="18" tileheight="18" spacing="1" margin="0" tilecount="8" columns="4">
 <image source="../art/sheet.png" trans="ff00ff" width="76" height="38"/>
 <tile id="1" type="oneway"/>
 <tile id="2" type="hazard">
  <objectgroup><object id="1" x="2" y="9" width="14" height="9"/></objectgroup>
 </tile>
 <tile id="3">
  <objectgroup><object id="1" x="0.25" y="17.8"><polygon points="0,0 17.9,-17.7 17.6,0.1"/></object></objectgroup>
 </tile>
 <tile id="4" type="collectible">
  <animation><frame tileid="5" duration="100"/><frame tileid="4" duration="100"/></animation>
 </tile>
</tileset>
