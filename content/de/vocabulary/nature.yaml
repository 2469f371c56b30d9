title: "German: nature"
description: Animals, plants and weather in German
language: de
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: Affe
    accept: [der Affe]
    note: der Affe
    difficulty: easy
  - text: 🐕 dog
    answer: Hund
    accept: [der Hund]
    note: der Hund
    difficulty: easy
  - text: 🦊 fox
    answer: Fuchs
    accept: [der Fuchs]
    note: der Fuchs
    difficulty: medium
  - text: 🦝 raccoon
    answer: Waschbär
    accept: [der Waschbär]
    note: der Waschbär
    difficulty: hard
  - text: 🐈 cat
    answer: Katze
    accept: [die Katze]
    note: die Katze
    difficulty: easy
  - text: 🦁 lion
    answer: Löwe
    accept: [der Löwe]
    note: der Löwe
    difficulty: easy
  - text: 🐎 horse
    answer: Pferd
    accept: [das Pferd]
    note: das Pferd
    difficulty: easy
  - text: 🦌 deer
    answer: Hirsch
    accept: [der Hirsch]
    note: der Hirsch
    difficulty: medium
  - text: 🐄 cow
    answer: Kuh
    accept: [die Kuh]
    note: die Kuh
    difficulty: easy
  - text: 🐗 wild boar
    answer: Wildschwein
    accept: [das Wildschwein]
    note: das Wildschwein
    difficulty: hard
  - text: 🐑 sheep
    answer: Schaf
    accept: [das Schaf]
    note: das Schaf
    difficulty: medium
  - text: 🐐 goat
    answer: Ziege
    accept: [die Ziege]
    note: die Ziege
    difficulty: medium
  - text: 🐪 camel
    answer: Kamel
    accept: [das Kamel]
    note: das Kamel
    difficulty: easy
  - text: 🐘 elephant
    answer: Elefant
    accept: [der Elefant]
    note: der Elefant
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: Nashorn
    accept: [das Nashorn]
    note: das Nashorn
    difficulty: medium
  - text: 🦛 hippopotamus
    answer: Nilpferd
    accept: [das Nilpferd]
    note: das Nilpferd
    difficulty: medium
  - text: 🐁 mouse
    answer: Maus
    accept: [die Maus]
    note: die Maus
    difficulty: easy
  - text: 🐀 rat
    answer: Ratte
    accept: [die Ratte]
    note: die Ratte
    difficulty: easy
  - text: 🦫 beaver
    answer: Biber
    accept: [der Biber]
    note: der Biber
    difficulty: hard
  - text: 🦔 hedgehog
    answer: Igel
    accept: [der Igel]
    note: der Igel
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: Fledermaus
    accept: [die Fledermaus]
    note: die Fledermaus
    difficulty: hard
  - text: 🐻 bear
    answer: Bär
    accept: [der Bär]
    note: der Bär
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: Eisbär
    accept: [der Eisbär]
    note: der Eisbär
    difficulty: easy
  - text: 🦥 sloth
    answer: Faultier
    accept: [das Faultier]
    note: das Faultier
    difficulty: hard
  - text: 🦘 kangaroo
    answer: Känguru
    accept: [das Känguru]
    note: das Känguru
    difficulty: easy
  - text: 🦡 badger
    answer: Dachs
    accept: [der Dachs]
    note: der Dachs
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: Truthahn
    accept: [der Truthahn]
    note: der Truthahn
    difficulty: medium
  - text: 🐓 cockerel
    answer: Hahn
    accept: [der Hahn]
    note: der Hahn
    difficulty: medium
  - text: 🐦 bird
    answer: Vogel
    accept: [der Vogel]
    note: der Vogel
    difficulty: easy
  - text: 🐧 penguin
    answer: Pinguin
    accept: [der Pinguin]
    note: der Pinguin
    difficulty: easy
  - text: 🦅 eagle
    answer: Adler
    accept: [der Adler]
    note: der Adler
    difficulty: medium
  - text: 🦆 duck
    answer: Ente
    accept: [die Ente]
    note: die Ente
    difficulty: easy
  - text: 🦢 swan
    answer: Schwan
    accept: [der Schwan]
    note: der Schwan
    difficulty: medium
  - text: 🦉 owl
    answer: Eule
    accept: [die Eule]
    note: die Eule
    difficulty: hard
  - text: 🪶 feather
    answer: Feder
    accept: [die Feder]
    note: die Feder
    difficulty: medium
  - text: 🦚 peacock
    answer: Pfau
    accept: [der Pfau]
    note: der Pfau
    difficulty: hard
  - text: 🦜 parrot
    answer: Papagei
    accept: [der Papagei]
    note: der Papagei
    difficulty: medium
  - text: 🐸 frog
    answer: Frosch
    accept: [der Frosch]
    note: der Frosch
    difficulty: medium
  - text: 🐊 crocodile
    answer: Krokodil
    accept: [das Krokodil]
    note: das Krokodil
    difficulty: easy
  - text: 🐢 turtle
    answer: Schildkröte
    accept: [die Schildkröte]
    note: die Schildkröte
    difficulty: medium
  - text: 🦎 lizard
    answer: Eidechse
    accept: [die Eidechse]
    note: die Eidechse
    difficulty: hard
  - text: 🐍 snake
    answer: Schlange
    accept: [die Schlange]
    note: die Schlange
    difficulty: easy
  - text: 🐋 whale
    answer: Wal
    accept: [der Wal]
    note: der Wal
    difficulty: medium
  - text: 🐬 dolphin
    answer: Delfin
    accept: [der Delfin]
    note: der Delfin
    difficulty: easy
  - text: 🦭 seal (animal)
    answer: Seehund
    accept: [der Seehund]
    note: der Seehund
    difficulty: medium
  - text: 🐟 fish
    answer: Fisch
    accept: [der Fisch]
    note: der Fisch
    difficulty: easy
  - text: 🦈 shark
    answer: Hai
    accept: [der Hai]
    note: der Hai
    difficulty: medium
  - text: 🐙 octopus
    answer: Oktopus
    accept: [der Oktopus]
    note: der Oktopus
    difficulty: medium
  - text: 🦋 butterfly
    answer: Schmetterling
    accept: [der Schmetterling]
    note: der Schmetterling
    difficulty: medium
  - text: 🐜 ant
    answer: Ameise
    accept: [die Ameise]
    note: die Ameise
    difficulty: medium
  - text: 🐝 bee
    answer: Biene
    accept: [die Biene]
    note: die Biene
    difficulty: medium
  - text: 🪲 beetle
    answer: Käfer
    accept: [der Käfer]
    note: der Käfer
    difficulty: hard
  - text: 🐞 ladybird
    answer: Marienkäfer
    accept: [der Marienkäfer]
    note: der Marienkäfer
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: Grille
    accept: [die Grille]
    note: die Grille
    difficulty: hard
  - text: 🪳 cockroach
    answer: Kakerlake
    accept: [die Kakerlake]
    note: die Kakerlake
    difficulty: hard
  - text: 🕷️ spider
    answer: Spinne
    accept: [die Spinne]
    note: die Spinne
    difficulty: medium
  - text: 🕸️ cobweb
    answer: Spinnennetz
    accept: [das Spinnennetz]
    note: das Spinnennetz
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: Fliege
    accept: [die Fliege]
    note: die Fliege
    difficulty: medium
  - text: 🪱 worm
    answer: Wurm
    accept: [der Wurm]
    note: der Wurm
    difficulty: medium
  - text: 🌻 sunflower
    answer: Sonnenblume
    accept: [die Sonnenblume]
    note: die Sonnenblume
    difficulty: medium
  - text: 🌷 tulip
    answer: Tulpe
    accept: [die Tulpe]
    note: die Tulpe
    difficulty: easy
  - text: 🌴 palm tree
    answer: Palme
    accept: [die Palme]
    note: die Palme
    difficulty: easy
  - text: ☀️ sun
    answer: Sonne
    accept: [die Sonne]
    note: die Sonne
    difficulty: easy
  - text: 🌕 full moon
    answer: Vollmond
    accept: [der Vollmond]
    note: der Vollmond
    difficulty: medium
  - text: ☁️ cloud
    answer: Wolke
    accept: [die Wolke]
    note: die Wolke
    difficulty: easy
  - text: 🌫️ fog
    answer: Nebel
    accept: [der Nebel]
    note: der Nebel
    difficulty: medium
  - text: 🌈 rainbow
    answer: Regenbogen
    accept: [der Regenbogen]
    note: der Regenbogen
    difficulty: medium
  - text: ❄️ snowflake
    answer: Schneeflocke
    accept: [die Schneeflocke]
    note: die Schneeflocke
    difficulty: hard
  - text: 🔥 fire
    answer: Feuer
    accept: [das Feuer]
    note: das Feuer
    difficulty: easy
  - text: 💧 drop
    answer: Tropfen
    accept: [der Tropfen]
    note: der Tropfen
    difficulty: medium
  - text: 🌋 volcano
    answer: Vulkan
    accept: [der Vulkan]
    note: der Vulkan
    difficulty: easy
  - text: ⛰️ mountain
    answer: Berg
    accept: [der Berg]
    note: der Berg
    difficulty: easy
  - text: 🏜️ desert
    answer: Wüste
    accept: [die Wüste]
    note: die Wüste
    difficulty: easy
  - text: 🪨 rock
    answer: Felsen
    accept: [der Felsen]
    note: der Felsen
    difficulty: medium
  - text: 🪵 wood
    answer: Holz
    accept: [das Holz]
    note: das Holz
    difficulty: medium
  - text: 🐺
    answer: Wolf
    accept: [der Wolf]
    note: der Wolf
    difficulty: easy
  - text: 🐅
    answer: Tiger
    accept: [der Tiger]
    note: der Tiger
    difficulty: easy
  - text: 🦓
    answer: Zebra
    accept: [das Zebra]
    note: das Zebra
    difficulty: hard
  - text: 🐖 pig
    answer: Schwein
    accept: [das Schwein]
    note: das Schwein
    difficulty: easy
  - text: 🦒
    answer: Giraffe
    accept: [die Giraffe]
    note: die Giraffe
    difficulty: medium
  - text: 🦦
    answer: Otter
    accept: [der Otter]
    note: der Otter
    difficulty: hard
  - text: 🦩
    answer: Flamingo
    accept: [der Flamingo]
    note: der Flamingo
    difficulty: hard
  - text: 🐌 snail
    answer: Schnecke
    accept: [die Schnecke]
    note: die Schnecke
    difficulty: hard
  - text: 🌼 flower
    answer: Blume
    accept: [die Blume]
    note: die Blume
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: Kleeblatt
    accept: [das Kleeblatt]
    note: das Kleeblatt
    difficulty: hard
  - text: 🐇 rabbit
    answer: Kaninchen
    accept: [das Kaninchen]
    note: das Kaninchen
    difficulty: easy
  - text: 🍄 mushroom
    answer: Pilz
    accept: [der Pilz]
    note: der Pilz
    difficulty: medium
  - text: ⭐ star
    answer: Stern
    accept: [der Stern]
    note: der Stern
    difficulty: easy
  - text: ☃️ snowman
    answer: Schneemann
    accept: [der Schneemann]
    note: der Schneemann
    difficulty: medium
