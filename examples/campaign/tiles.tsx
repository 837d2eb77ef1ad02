<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="tiles.png" width="128" height="16"/>
 <tile id="0" type="Plain"/>
 <tile id="1" type="Forest"/>
 <tile id="2" type="Water"/>
 <tile id="3" type="Bridge"/>
 <tile id="4" type="Wall"/>
 <tile id="5" type="Fort"/>
 <tile id="6">
  <properties>
   <property name="team" value="player"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="team" value="enemy"/>
  </properties>
 </tile>
</tileset>
