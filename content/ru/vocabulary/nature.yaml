title: "Russian: nature"
description: Animals, plants and weather in Russian
language: ru
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: обезьяна
    note: обезьяна (f.)
    difficulty: easy
  - text: 🐕 dog
    answer: собака
    note: собака (f.)
    difficulty: easy
  - text: 🦊 fox
    answer: лиса
    note: лиса (f.)
    difficulty: easy
  - text: 🦝 raccoon
    answer: енот
    note: енот (m.)
    difficulty: hard
  - text: 🐈 cat
    answer: кошка
    note: кошка (f.)
    difficulty: easy
  - text: 🦁 lion
    answer: лев
    note: лев (m.)
    difficulty: easy
  - text: 🐎 horse
    answer: лошадь
    note: лошадь (f.)
    difficulty: easy
  - text: 🦌 deer
    answer: олень
    note: олень (m.)
    difficulty: medium
  - text: 🐄 cow
    answer: корова
    note: корова (f.)
    difficulty: easy
  - text: 🐗 wild boar
    answer: кабан
    note: кабан (m.)
    difficulty: hard
  - text: 🐑 sheep
    answer: овца
    note: овца (f.)
    difficulty: easy
  - text: 🐐 goat
    answer: коза
    note: коза (f.)
    difficulty: medium
  - text: 🐪 camel
    answer: верблюд
    note: верблюд (m.)
    difficulty: medium
  - text: 🐘 elephant
    answer: слон
    note: слон (m.)
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: носорог
    note: носорог (m.)
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: бегемот
    note: бегемот (m.)
    difficulty: hard
  - text: 🐁 mouse
    answer: мышь
    note: мышь (f.)
    difficulty: easy
  - text: 🐀 rat
    answer: крыса
    note: крыса (f.)
    difficulty: medium
  - text: 🦫 beaver
    answer: бобр
    note: бобр (m.)
    difficulty: hard
  - text: 🦔 hedgehog
    answer: еж
    accept: [ёж]
    note: ёж (m.)
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: летучая мышь
    note: летучая мышь (f.)
    difficulty: hard
  - text: 🐻 bear
    answer: медведь
    note: медведь (m.)
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: белый медведь
    note: белый медведь (m.)
    difficulty: medium
  - text: 🦥 sloth
    answer: ленивец
    note: ленивец (m.)
    difficulty: hard
  - text: 🦘 kangaroo
    answer: кенгуру
    note: кенгуру (m.)
    difficulty: hard
  - text: 🦡 badger
    answer: барсук
    note: барсук (m.)
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: индейка
    note: индейка (f.)
    difficulty: hard
  - text: 🐓 cockerel
    answer: петух
    note: петух (m.)
    difficulty: medium
  - text: 🐦 bird
    answer: птица
    note: птица (f.)
    difficulty: easy
  - text: 🐧 penguin
    answer: пингвин
    note: пингвин (m.)
    difficulty: medium
  - text: 🦅 eagle
    answer: орел
    accept: [орёл]
    note: орёл (m.)
    difficulty: medium
  - text: 🦆 duck
    answer: утка
    note: утка (f.)
    difficulty: easy
  - text: 🦢 swan
    answer: лебедь
    note: лебедь (m.)
    difficulty: hard
  - text: 🦉 owl
    answer: сова
    note: сова (f.)
    difficulty: medium
  - text: 🪶 feather
    answer: перо
    note: перо (n.)
    difficulty: medium
  - text: 🦚 peacock
    answer: павлин
    note: павлин (m.)
    difficulty: hard
  - text: 🦜 parrot
    answer: попугай
    note: попугай (m.)
    difficulty: medium
  - text: 🐸 frog
    answer: лягушка
    note: лягушка (f.)
    difficulty: easy
  - text: 🐊 crocodile
    answer: крокодил
    note: крокодил (m.)
    difficulty: medium
  - text: 🐢 turtle
    answer: черепаха
    note: черепаха (f.)
    difficulty: medium
  - text: 🦎 lizard
    answer: ящерица
    note: ящерица (f.)
    difficulty: hard
  - text: 🐍 snake
    answer: змея
    note: змея (f.)
    difficulty: easy
  - text: 🐋 whale
    answer: кит
    note: кит (m.)
    difficulty: medium
  - text: 🐬 dolphin
    answer: дельфин
    note: дельфин (m.)
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: тюлень
    note: тюлень (m.)
    difficulty: hard
  - text: 🐟 fish
    answer: рыба
    note: рыба (f.)
    difficulty: easy
  - text: 🦈 shark
    answer: акула
    note: акула (f.)
    difficulty: medium
  - text: 🐙 octopus
    answer: осьминог
    note: осьминог (m.)
    difficulty: hard
  - text: 🦋 butterfly
    answer: бабочка
    note: бабочка (f.)
    difficulty: medium
  - text: 🐜 ant
    answer: муравей
    note: муравей (m.)
    difficulty: medium
  - text: 🐝 bee
    answer: пчела
    note: пчела (f.)
    difficulty: easy
  - text: 🪲 beetle
    answer: жук
    note: жук (m.)
    difficulty: hard
  - text: 🐞 ladybird
    answer: божья коровка
    note: божья коровка (f.)
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: сверчок
    note: сверчок (m.)
    difficulty: hard
  - text: 🪳 cockroach
    answer: таракан
    note: таракан (m.)
    difficulty: hard
  - text: 🕷️ spider
    answer: паук
    note: паук (m.)
    difficulty: easy
  - text: 🕸️ cobweb
    answer: паутина
    note: паутина (f.)
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: муха
    note: муха (f.)
    difficulty: medium
  - text: 🪱 worm
    answer: червяк
    note: червяк (m.)
    difficulty: hard
  - text: 🌻 sunflower
    answer: подсолнух
    note: подсолнух (m.)
    difficulty: hard
  - text: 🌷 tulip
    answer: тюльпан
    note: тюльпан (m.)
    difficulty: hard
  - text: 🌴 palm tree
    answer: пальма
    note: пальма (f.)
    difficulty: medium
  - text: ☀️ sun
    answer: солнце
    note: солнце (n.)
    difficulty: easy
  - text: 🌕 full moon
    answer: полнолуние
    note: полнолуние (n.)
    difficulty: medium
  - text: ☁️ cloud
    answer: облако
    note: облако (n.)
    difficulty: easy
  - text: 🌫️ fog
    answer: туман
    note: туман (m.)
    difficulty: medium
  - text: 🌈 rainbow
    answer: радуга
    note: радуга (f.)
    difficulty: medium
  - text: ❄️ snowflake
    answer: снежинка
    note: снежинка (f.)
    difficulty: hard
  - text: 🔥 fire
    answer: огонь
    note: огонь (m.)
    difficulty: easy
  - text: 💧 drop
    answer: капля
    note: капля (f.)
    difficulty: medium
  - text: 🌋 volcano
    answer: вулкан
    note: вулкан (m.)
    difficulty: medium
  - text: ⛰️ mountain
    answer: гора
    note: гора (f.)
    difficulty: easy
  - text: 🏜️ desert
    answer: пустыня
    note: пустыня (f.)
    difficulty: medium
  - text: 🪨 rock
    answer: камень
    note: камень (m.)
    difficulty: easy
  - text: 🪵 wood
    answer: древесина
    note: древесина (f.)
    difficulty: easy
  - text: 🐺 wolf
    answer: волк
    note: волк (m.)
    difficulty: easy
  - text: 🐅 tiger
    answer: тигр
    note: тигр (m.)
    difficulty: easy
  - text: 🦓 zebra
    answer: зебра
    note: зебра (f.)
    difficulty: hard
  - text: 🐖 pig
    answer: свинья
    note: свинья (f.)
    difficulty: easy
  - text: 🦒 giraffe
    answer: жираф
    note: жираф (m.)
    difficulty: medium
  - text: 🦦 otter
    answer: выдра
    note: выдра (f.)
    difficulty: hard
  - text: 🦩 flamingo
    answer: фламинго
    note: фламинго (m.)
    difficulty: hard
  - text: 🐌 snail
    answer: улитка
    note: улитка (f.)
    difficulty: hard
  - text: 🌼 flower
    answer: цветок
    note: цветок (m.)
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: четырехлистный клевер
    accept: [четырёхлистный клевер]
    note: четырёхлистный клевер (m.)
    difficulty: hard
  - text: 🐇 rabbit
    answer: кролик
    note: кролик (m.)
    difficulty: easy
  - text: 🍄 mushroom
    answer: гриб
    note: гриб (m.)
    difficulty: medium
  - text: ⭐ star
    answer: звезда
    note: звезда (f.)
    difficulty: easy
  - text: ☃️ snowman
    answer: снеговик
    note: снеговик (m.)
    difficulty: medium
