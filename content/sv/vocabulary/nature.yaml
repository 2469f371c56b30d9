title: "Swedish: nature"
description: Animals, plants and weather in Swedish
language: sv
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: apa
    accept: [en apa]
    note: en apa
    difficulty: easy
  - text: 🐕 dog
    answer: hund
    accept: [en hund]
    note: en hund
    difficulty: easy
  - text: 🦊 fox
    answer: räv
    accept: [en räv]
    note: en räv
    difficulty: easy
  - text: 🦝 raccoon
    answer: tvättbjörn
    accept: [en tvättbjörn]
    note: en tvättbjörn
    difficulty: hard
  - text: 🐈 cat
    answer: katt
    accept: [en katt]
    note: en katt
    difficulty: easy
  - text: 🦁 lion
    answer: lejon
    accept: [ett lejon]
    note: ett lejon
    difficulty: easy
  - text: 🐎 horse
    answer: häst
    accept: [en häst]
    note: en häst
    difficulty: easy
  - text: 🦌 deer
    answer: hjort
    accept: [en hjort]
    note: en hjort
    difficulty: medium
  - text: 🐄 cow
    answer: ko
    accept: [en ko]
    note: en ko
    difficulty: easy
  - text: 🐗 wild boar
    answer: vildsvin
    accept: [ett vildsvin]
    note: ett vildsvin
    difficulty: hard
  - text: 🐑 sheep
    answer: får
    accept: [ett får]
    note: ett får
    difficulty: easy
  - text: 🐐 goat
    answer: get
    accept: [en get]
    note: en get
    difficulty: medium
  - text: 🐘 elephant
    answer: elefant
    accept: [en elefant]
    note: en elefant
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: noshörning
    accept: [en noshörning]
    note: en noshörning
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: flodhäst
    accept: [en flodhäst]
    note: en flodhäst
    difficulty: hard
  - text: 🐁 mouse
    answer: mus
    accept: [en mus]
    note: en mus
    difficulty: easy
  - text: 🐀 rat
    answer: råtta
    accept: [en råtta]
    note: en råtta
    difficulty: medium
  - text: 🦫 beaver
    answer: bäver
    accept: [en bäver]
    note: en bäver
    difficulty: hard
  - text: 🦔 hedgehog
    answer: igelkott
    accept: [en igelkott]
    note: en igelkott
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: fladdermus
    accept: [en fladdermus]
    note: en fladdermus
    difficulty: hard
  - text: 🐻 bear
    answer: björn
    accept: [en björn]
    note: en björn
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: isbjörn
    accept: [en isbjörn]
    note: en isbjörn
    difficulty: medium
  - text: 🦥 sloth
    answer: sengångare
    accept: [en sengångare]
    note: en sengångare
    difficulty: hard
  - text: 🦘 kangaroo
    answer: känguru
    accept: [en känguru]
    note: en känguru
    difficulty: hard
  - text: 🦡 badger
    answer: grävling
    accept: [en grävling]
    note: en grävling
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: kalkon
    accept: [en kalkon]
    note: en kalkon
    difficulty: hard
  - text: 🐓 cockerel
    answer: tupp
    accept: [en tupp]
    note: en tupp
    difficulty: medium
  - text: 🐦 bird
    answer: fågel
    accept: [en fågel]
    note: en fågel
    difficulty: easy
  - text: 🐧 penguin
    answer: pingvin
    accept: [en pingvin]
    note: en pingvin
    difficulty: medium
  - text: 🦅 eagle
    answer: örn
    accept: [en örn]
    note: en örn
    difficulty: medium
  - text: 🦆 duck
    answer: and
    accept: [en and]
    note: en and
    difficulty: easy
  - text: 🦢 swan
    answer: svan
    accept: [en svan]
    note: en svan
    difficulty: hard
  - text: 🦉 owl
    answer: uggla
    accept: [en uggla]
    note: en uggla
    difficulty: medium
  - text: 🪶 feather
    answer: fågelfjäder
    accept: [en fågelfjäder]
    note: en fågelfjäder
    difficulty: medium
  - text: 🦚 peacock
    answer: påfågel
    accept: [en påfågel]
    note: en påfågel
    difficulty: hard
  - text: 🦜 parrot
    answer: papegoja
    accept: [en papegoja]
    note: en papegoja
    difficulty: medium
  - text: 🐸 frog
    answer: groda
    accept: [en groda]
    note: en groda
    difficulty: easy
  - text: 🐊 crocodile
    answer: krokodil
    accept: [en krokodil]
    note: en krokodil
    difficulty: medium
  - text: 🐢 turtle
    answer: sköldpadda
    accept: [en sköldpadda]
    note: en sköldpadda
    difficulty: medium
  - text: 🦎 lizard
    answer: ödla
    accept: [en ödla]
    note: en ödla
    difficulty: hard
  - text: 🐍 snake
    answer: orm
    accept: [en orm]
    note: en orm
    difficulty: easy
  - text: 🐋 whale
    answer: val
    accept: [en val]
    note: en val
    difficulty: medium
  - text: 🐬 dolphin
    answer: delfin
    accept: [en delfin]
    note: en delfin
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: säl
    accept: [en säl]
    note: en säl
    difficulty: hard
  - text: 🐟 fish
    answer: fisk
    accept: [en fisk]
    note: en fisk
    difficulty: easy
  - text: 🦈 shark
    answer: haj
    accept: [en haj]
    note: en haj
    difficulty: medium
  - text: 🐙 octopus
    answer: bläckfisk
    accept: [en bläckfisk]
    note: en bläckfisk
    difficulty: hard
  - text: 🦋 butterfly
    answer: fjäril
    accept: [en fjäril]
    note: en fjäril
    difficulty: medium
  - text: 🐜 ant
    answer: myra
    accept: [en myra]
    note: en myra
    difficulty: medium
  - text: 🐝 bee
    answer: bi
    accept: [ett bi]
    note: ett bi
    difficulty: easy
  - text: 🪲 beetle
    answer: skalbagge
    accept: [en skalbagge]
    note: en skalbagge
    difficulty: hard
  - text: 🐞 ladybird
    answer: nyckelpiga
    accept: [en nyckelpiga]
    note: en nyckelpiga
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: syrsa
    accept: [en syrsa]
    note: en syrsa
    difficulty: hard
  - text: 🪳 cockroach
    answer: kackerlacka
    accept: [en kackerlacka]
    note: en kackerlacka
    difficulty: hard
  - text: 🕷️ spider
    answer: spindel
    accept: [en spindel]
    note: en spindel
    difficulty: easy
  - text: 🕸️ cobweb
    answer: spindelnät
    accept: [ett spindelnät]
    note: ett spindelnät
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: fluga
    accept: [en fluga]
    note: en fluga
    difficulty: medium
  - text: 🪱 worm
    answer: mask
    accept: [en mask]
    note: en mask
    difficulty: hard
  - text: 🌻 sunflower
    answer: solros
    accept: [en solros]
    note: en solros
    difficulty: hard
  - text: 🌷 tulip
    answer: tulpan
    accept: [en tulpan]
    note: en tulpan
    difficulty: hard
  - text: 🌴
    answer: palm
    accept: [en palm]
    note: en palm
    difficulty: medium
  - text: ☀️ sun
    answer: sol
    accept: [en sol]
    note: en sol
    difficulty: easy
  - text: 🌕 full moon
    answer: fullmåne
    accept: [en fullmåne]
    note: en fullmåne
    difficulty: medium
  - text: ☁️ cloud
    answer: moln
    accept: [ett moln]
    note: ett moln
    difficulty: easy
  - text: 🌫️ fog
    answer: dimma
    accept: [en dimma]
    note: en dimma
    difficulty: medium
  - text: 🌈 rainbow
    answer: regnbåge
    accept: [en regnbåge]
    note: en regnbåge
    difficulty: medium
  - text: ❄️ snowflake
    answer: snöflinga
    accept: [en snöflinga]
    note: en snöflinga
    difficulty: hard
  - text: 🔥 fire
    answer: eld
    accept: [en eld]
    note: en eld
    difficulty: easy
  - text: 💧 drop
    answer: droppe
    accept: [en droppe]
    note: en droppe
    difficulty: medium
  - text: 🌋 volcano
    answer: vulkan
    accept: [en vulkan]
    note: en vulkan
    difficulty: medium
  - text: ⛰️ mountain
    answer: berg
    accept: [ett berg]
    note: ett berg
    difficulty: easy
  - text: 🏜️ desert
    answer: öken
    accept: [en öken]
    note: en öken
    difficulty: medium
  - text: 🪨 rock
    answer: sten
    accept: [en sten]
    note: en sten
    difficulty: easy
  - text: 🪵 wood
    answer: trä
    accept: [ett trä]
    note: ett trä
    difficulty: easy
  - text: 🐺 wolf
    answer: varg
    accept: [en varg]
    note: en varg
    difficulty: easy
  - text: 🐅
    answer: tiger
    accept: [en tiger]
    note: en tiger
    difficulty: easy
  - text: 🦓
    answer: zebra
    accept: [en zebra]
    note: en zebra
    difficulty: hard
  - text: 🐖 pig
    answer: gris
    accept: [en gris]
    note: en gris
    difficulty: easy
  - text: 🦒
    answer: giraff
    accept: [en giraff]
    note: en giraff
    difficulty: medium
  - text: 🦦 otter
    answer: utter
    accept: [en utter]
    note: en utter
    difficulty: hard
  - text: 🦩
    answer: flamingo
    accept: [en flamingo]
    note: en flamingo
    difficulty: hard
  - text: 🐌 snail
    answer: snigel
    accept: [en snigel]
    note: en snigel
    difficulty: hard
  - text: 🌼 flower
    answer: blomma
    accept: [en blomma]
    note: en blomma
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: fyrklöver
    accept: [en fyrklöver]
    note: en fyrklöver
    difficulty: hard
  - text: 🐇 rabbit
    answer: kanin
    accept: [en kanin]
    note: en kanin
    difficulty: easy
  - text: 🍄 mushroom
    answer: svamp
    accept: [en svamp]
    note: en svamp
    difficulty: medium
  - text: ⭐ star
    answer: stjärna
    accept: [en stjärna]
    note: en stjärna
    difficulty: easy
  - text: ☃️ snowman
    answer: snögubbe
    accept: [en snögubbe]
    note: en snögubbe
    difficulty: medium
