<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0" type="Grass">
  <properties>
   <property name="moveCost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="Woods">
  <properties>
   <property name="avoid" type="int" value="20"/>
   <property name="defense" type="int" value="1"/>
   <property name="moveCost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2" type="Water">
  <properties>
   <property name="cost.flying" type="int" value="1"/>
   <property name="moveCost" type="int" value="99"/>
  </properties>
 </tile>
 <tile id="3" type="Bridge">
  <properties>
   <property name="moveCost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4" type="Wall">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="Fort">
  <properties>
   <property name="avoid" type="int" value="20"/>
   <property name="defense" type="int" value="2"/>
   <property name="moveCost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="move" type="int" value="5"/>
   <property name="team" value="player"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="move" type="int" value="4"/>
   <property name="team" value="enemy"/>
  </properties>
 </tile>
</tileset>
