<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Kit" tilewidth="8" tileheight="8" tilecount="16" columns="8">
 <image source="../../art/kit.png" width="64" height="16"/>
</tileset>
