<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dedale.Dedale</id>
  <name>Dédale</name>
  <summary>Draw a maze, see its BSP tree, and walk through it</summary>
  <summary xml:lang="fr">Dessinez un labyrinthe, voyez son arbre BSP et parcourez-le</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      An editor, inspector and walk-through for binary space partitions. A map, the tree and a 3D view
      stay linked as you draw. It opens segment lists, cub3D scenes, SVG drawings and Doom maps, and
      makes a game of any level, alone or over a network.
    </p>
    <p xml:lang="fr">
      Un éditeur, inspecteur et visiteur de partitions binaires de l’espace. Le plan, l’arbre et la vue
      en 3D restent liés pendant que vous dessinez. Il ouvre les listes de segments, les scènes cub3D,
      les dessins SVG et les cartes de Doom, et fait un jeu de tout niveau, seul ou en réseau.
    </p>
  </description>
  <launchable type="desktop-id">org.dedale.Dedale.desktop</launchable>
  <provides>
    <binary>dedale</binary>
    <binary>dedale-cli</binary>
    <mediatype>text/x-dedale-maze</mediatype>
  </provides>
  <translation type="gettext">dedale</translation>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
