<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-separatrix">
    <comment>Separatrix document</comment>
    <comment xml:lang="ru">Документ Separatrix</comment>
    <sub-class-of type="application/json"/>
    <icon name="separatrix"/>
    <glob pattern="*.separatrix"/>
  </mime-type>
</mime-info>
