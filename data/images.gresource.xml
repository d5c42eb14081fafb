<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dedale/Dedale">
    <file>images/barrel.png</file>
    <file>images/bars.png</file>
    <file>images/brazier.png</file>
    <file>images/brick.png</file>
    <file>images/clouds.png</file>
    <file>images/column.png</file>
    <file>images/door.png</file>
    <file>images/flagstone.png</file>
    <file>images/glass.png</file>
    <file>images/grass.png</file>
    <file>images/hedge.png</file>
    <file>images/lava.png</file>
    <file>images/marble.png</file>
    <file>images/metal.png</file>
    <file>images/mosaic.png</file>
    <file>images/mossy.png</file>
    <file>images/planks.png</file>
    <file>images/plant.png</file>
    <file>images/plaster.png</file>
    <file>images/robot.png</file>
    <file>images/stone.png</file>
    <file>images/water.png</file>
  </gresource>
</gresources>
