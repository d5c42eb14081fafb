<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-dedale-maze">
    <comment>Dédale level</comment>
    <comment xml:lang="fr">niveau de Dédale</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.dedale.Dedale"/>
    <glob pattern="*.maze"/>
  </mime-type>
</mime-info>
