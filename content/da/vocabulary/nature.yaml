title: "Danish: nature"
description: Animals, plants and weather in Danish
language: da
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: abe
    accept: [en abe]
    note: en abe
    difficulty: easy
  - text: 🐕 dog
    answer: hund
    accept: [en hund]
    note: en hund
    difficulty: easy
  - text: 🦊 fox
    answer: ræv
    accept: [en ræv]
    note: en ræv
    difficulty: easy
  - text: 🦝 raccoon
    answer: vaskebjørn
    accept: [en vaskebjørn]
    note: en vaskebjørn
    difficulty: hard
  - text: 🐈 cat
    answer: kat
    accept: [en kat]
    note: en kat
    difficulty: easy
  - text: 🦁 lion
    answer: løve
    accept: [en løve]
    note: en løve
    difficulty: easy
  - text: 🐎 horse
    answer: hest
    accept: [en hest]
    note: en hest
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
    accept: [et vildsvin]
    note: et vildsvin
    difficulty: hard
  - text: 🐑 sheep
    answer: får
    accept: [et får]
    note: et får
    difficulty: easy
  - text: 🐐 goat
    answer: ged
    accept: [en ged]
    note: en ged
    difficulty: medium
  - text: 🐘 elephant
    answer: elefant
    accept: [en elefant]
    note: en elefant
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: næsehorn
    accept: [et næsehorn]
    note: et næsehorn
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: flodhest
    accept: [en flodhest]
    note: en flodhest
    difficulty: hard
  - text: 🐁 mouse
    answer: mus
    accept: [en mus]
    note: en mus
    difficulty: easy
  - text: 🐀 rat
    answer: rotte
    accept: [en rotte]
    note: en rotte
    difficulty: medium
  - text: 🦫 beaver
    answer: bæver
    accept: [en bæver]
    note: en bæver
    difficulty: hard
  - text: 🦔 hedgehog
    answer: pindsvin
    accept: [et pindsvin]
    note: et pindsvin
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: flagermus
    accept: [en flagermus]
    note: en flagermus
    difficulty: hard
  - text: 🐻 bear
    answer: bjørn
    accept: [en bjørn]
    note: en bjørn
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: isbjørn
    accept: [en isbjørn]
    note: en isbjørn
    difficulty: medium
  - text: 🦥 sloth
    answer: dovendyr
    accept: [et dovendyr]
    note: et dovendyr
    difficulty: hard
  - text: 🦘 kangaroo
    answer: kænguru
    accept: [en kænguru]
    note: en kænguru
    difficulty: hard
  - text: 🦡 badger
    answer: grævling
    accept: [en grævling]
    note: en grævling
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: kalkun
    accept: [en kalkun]
    note: en kalkun
    difficulty: hard
  - text: 🐓 cockerel
    answer: hane
    accept: [en hane]
    note: en hane
    difficulty: medium
  - text: 🐦 bird
    answer: fugl
    accept: [en fugl]
    note: en fugl
    difficulty: easy
  - text: 🐧 penguin
    answer: pingvin
    accept: [en pingvin]
    note: en pingvin
    difficulty: medium
  - text: 🦅 eagle
    answer: ørn
    accept: [en ørn]
    note: en ørn
    difficulty: medium
  - text: 🦆 duck
    answer: and
    accept: [en and]
    note: en and
    difficulty: easy
  - text: 🦢 swan
    answer: svane
    accept: [en svane]
    note: en svane
    difficulty: hard
  - text: 🦉 owl
    answer: ugle
    accept: [en ugle]
    note: en ugle
    difficulty: medium
  - text: 🪶 feather
    answer: fjer
    accept: [en fjer]
    note: en fjer
    difficulty: medium
  - text: 🦚 peacock
    answer: påfugl
    accept: [en påfugl]
    note: en påfugl
    difficulty: hard
  - text: 🦜 parrot
    answer: papegøje
    accept: [en papegøje]
    note: en papegøje
    difficulty: medium
  - text: 🐸 frog
    answer: frø
    accept: [en frø]
    note: en frø
    difficulty: easy
  - text: 🐊 crocodile
    answer: krokodille
    accept: [en krokodille]
    note: en krokodille
    difficulty: medium
  - text: 🐢 turtle
    answer: skildpadde
    accept: [en skildpadde]
    note: en skildpadde
    difficulty: medium
  - text: 🦎 lizard
    answer: firben
    accept: [et firben]
    note: et firben
    difficulty: hard
  - text: 🐍 snake
    answer: slange
    accept: [en slange]
    note: en slange
    difficulty: easy
  - text: 🐋 whale
    answer: hval
    accept: [en hval]
    note: en hval
    difficulty: medium
  - text: 🐬 dolphin
    answer: delfin
    accept: [en delfin]
    note: en delfin
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: sæl
    accept: [en sæl]
    note: en sæl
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
    answer: blæksprutte
    accept: [en blæksprutte]
    note: en blæksprutte
    difficulty: hard
  - text: 🦋 butterfly
    answer: sommerfugl
    accept: [en sommerfugl]
    note: en sommerfugl
    difficulty: medium
  - text: 🐜 ant
    answer: myre
    accept: [en myre]
    note: en myre
    difficulty: medium
  - text: 🐝 bee
    answer: bi
    accept: [en bi]
    note: en bi
    difficulty: easy
  - text: 🪲 beetle
    answer: bille
    accept: [en bille]
    note: en bille
    difficulty: hard
  - text: 🐞 ladybird
    answer: mariehøne
    accept: [en mariehøne]
    note: en mariehøne
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: fårekylling
    accept: [en fårekylling]
    note: en fårekylling
    difficulty: hard
  - text: 🪳 cockroach
    answer: kakerlak
    accept: [en kakerlak]
    note: en kakerlak
    difficulty: hard
  - text: 🕷️ spider
    answer: edderkop
    accept: [en edderkop]
    note: en edderkop
    difficulty: easy
  - text: 🕸️ cobweb
    answer: edderkoppespind
    accept: [et edderkoppespind]
    note: et edderkoppespind
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: flue
    accept: [en flue]
    note: en flue
    difficulty: medium
  - text: 🪱
    answer: orm
    accept: [en orm]
    note: en orm
    difficulty: hard
  - text: 🌻 sunflower
    answer: solsikke
    accept: [en solsikke]
    note: en solsikke
    difficulty: hard
  - text: 🌷 tulip
    answer: tulipan
    accept: [en tulipan]
    note: en tulipan
    difficulty: hard
  - text: 🌴 palm tree
    answer: palme
    accept: [en palme]
    note: en palme
    difficulty: medium
  - text: ☀️ sun
    answer: sol
    accept: [en sol]
    note: en sol
    difficulty: easy
  - text: 🌕 full moon
    answer: fuldmåne
    accept: [en fuldmåne]
    note: en fuldmåne
    difficulty: medium
  - text: ☁️ cloud
    answer: sky
    accept: [en sky]
    note: en sky
    difficulty: easy
  - text: 🌫️ fog
    answer: tåge
    accept: [en tåge]
    note: en tåge
    difficulty: medium
  - text: 🌈 rainbow
    answer: regnbue
    accept: [en regnbue]
    note: en regnbue
    difficulty: medium
  - text: ❄️ snowflake
    answer: snefnug
    accept: [et snefnug]
    note: et snefnug
    difficulty: hard
  - text: 🔥 fire
    answer: ild
    accept: [en ild]
    note: en ild
    difficulty: easy
  - text: 💧 drop
    answer: dråbe
    accept: [en dråbe]
    note: en dråbe
    difficulty: medium
  - text: 🌋 volcano
    answer: vulkan
    accept: [en vulkan]
    note: en vulkan
    difficulty: medium
  - text: ⛰️ mountain
    answer: bjerg
    accept: [et bjerg]
    note: et bjerg
    difficulty: easy
  - text: 🏜️ desert
    answer: ørken
    accept: [en ørken]
    note: en ørken
    difficulty: medium
  - text: 🪨 rock
    answer: sten
    accept: [en sten]
    note: en sten
    difficulty: easy
  - text: 🪵 wood
    answer: træ
    accept: [et træ]
    note: et træ
    difficulty: easy
  - text: 🐺 wolf
    answer: ulv
    accept: [en ulv]
    note: en ulv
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
    answer: giraf
    accept: [en giraf]
    note: en giraf
    difficulty: medium
  - text: 🐿️ squirrel
    answer: egern
    accept: [et egern]
    note: et egern
    difficulty: medium
  - text: 🦦 otter
    answer: odder
    accept: [en odder]
    note: en odder
    difficulty: hard
  - text: 🦩
    answer: flamingo
    accept: [en flamingo]
    note: en flamingo
    difficulty: hard
  - text: 🐌 snail
    answer: snegl
    accept: [en snegl]
    note: en snegl
    difficulty: hard
  - text: 🌼 flower
    answer: blomst
    accept: [en blomst]
    note: en blomst
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: firkløver
    accept: [et firkløver]
    note: et firkløver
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
    answer: stjerne
    accept: [en stjerne]
    note: en stjerne
    difficulty: easy
  - text: ☃️ snowman
    answer: snemand
    accept: [en snemand]
    note: en snemand
    difficulty: medium
