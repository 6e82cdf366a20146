<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.separatrix.Separatrix</id>
  <name>Separatrix</name>
  <summary>See which line between two classes to trust</summary>
  <summary xml:lang="ru">Какой из прямых между двумя классами доверять</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Place beetles and caterpillars on a plot and watch a search find the many lines that separate them. Then
      see the region that those lines dispute, and the mean-distance boundary that settles it.
    </p>
    <p>
      On your own overlapping data it finds the best lines, and compares the methods of a first course. It has
      lessons in English and Russian, builds and presents lectures, and exports figures and boundaries.
    </p>
  </description>
  <launchable type="desktop-id">separatrix.desktop</launchable>
  <provides>
    <binary>separatrix</binary>
    <mediatype>application/x-separatrix</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
