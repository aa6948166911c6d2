<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-folkboard">
    <comment>Folkboard game record</comment>
    <comment xml:lang="zh_CN">Folkboard 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="folkboard"/>
    <glob pattern="*.folk"/>
    <magic priority="60">
      <match type="string" offset="0" value='[Format "folkboard'/>
    </magic>
  </mime-type>
</mime-info>
