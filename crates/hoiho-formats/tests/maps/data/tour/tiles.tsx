<?xml version="1.0" encoding="UTF-8"?>
<tileset name="letters" tilewidth="2" tileheight="2" tilecount="4" columns="4">
 <image source="../letters.png" width="8" height="2"/>
 <tile id="0" type="rock"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="0" width="1" height="2"/><object id="2" x="1" y="1"><point/></object></objectgroup>
 </tile>
 <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="100"/></animation></tile>
</tileset>
