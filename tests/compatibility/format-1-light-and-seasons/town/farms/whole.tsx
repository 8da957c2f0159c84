<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Whole" tilewidth="24" tileheight="24" tilecount="2" columns="0">
 <tile id="0"><image source="../../art/house.png" width="24" height="24"/></tile>
 <tile id="1"><image source="../../art/oak.png" width="16" height="16"/></tile>
</tileset>
