<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/dedale/Dedale">
    <file>window.ui</file>
    <file>generate.ui</file>
    <file>read-as.ui</file>
    <file>meeting.ui</file>
    <file>style.css</file>
    <file>levels/assignment.maze</file>
    <file>levels/cloister.maze</file>
    <file>levels/courtyard.maze</file>
    <file>levels/hedges.maze</file>
    <file>levels/castle.maze</file>
    <file>levels/hunt-1.maze</file>
    <file>levels/hunt-2.maze</file>
    <file>levels/hunt-3.maze</file>
    <file>levels/museum.maze</file>
    <file>levels/museum-garden.maze</file>
    <file>levels/rotunda.maze</file>
    <file>levels/terraces.maze</file>
  </gresource>
  <gresource prefix="/org/dedale/Dedale/icons/scalable/actions">
    <file alias="dedale.svg">icons/dedale.svg</file>
    <file alias="dedale-rectangle-symbolic.svg">icons/dedale-rectangle-symbolic.svg</file>
    <file alias="dedale-polygon-symbolic.svg">icons/dedale-polygon-symbolic.svg</file>
    <file alias="dedale-arc-symbolic.svg">icons/dedale-arc-symbolic.svg</file>
    <file alias="dedale-erase-symbolic.svg">icons/dedale-erase-symbolic.svg</file>
    <file alias="dedale-start-symbolic.svg">icons/dedale-start-symbolic.svg</file>
    <file alias="dedale-select-symbolic.svg">icons/dedale-select-symbolic.svg</file>
    <file alias="dedale-tree-symbolic.svg">icons/dedale-tree-symbolic.svg</file>
    <file alias="dedale-fill-symbolic.svg">icons/dedale-fill-symbolic.svg</file>
    <file alias="dedale-region-symbolic.svg">icons/dedale-region-symbolic.svg</file>
    <file alias="dedale-stairs-symbolic.svg">icons/dedale-stairs-symbolic.svg</file>
    <file alias="dedale-storey-symbolic.svg">icons/dedale-storey-symbolic.svg</file>
    <file alias="dedale-thing-symbolic.svg">icons/dedale-thing-symbolic.svg</file>
    <file alias="dedale-way-symbolic.svg">icons/dedale-way-symbolic.svg</file>
    <file alias="dedale-wall-symbolic.svg">icons/dedale-wall-symbolic.svg</file>
  </gresource>
</gresources>
