title: "Russian: things"
description: Objects, clothes and transport in Russian
language: ru
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: дом
    note: дом (m.)
    difficulty: easy
  - text: 🏫 school
    answer: школа
    note: школа (f.)
    difficulty: easy
  - text: 🏰 castle
    answer: замок
    note: замок (m.)
    difficulty: medium
  - text: ⛪ church
    answer: церковь
    note: церковь (f.)
    difficulty: easy
  - text: ⛺ tent
    answer: палатка
    note: палатка (f.)
    difficulty: medium
  - text: 🏭 factory
    answer: завод
    note: завод (m.)
    difficulty: medium
  - text: ⛲ fountain
    answer: фонтан
    note: фонтан (m.)
    difficulty: hard
  - text: 🚆 train
    answer: поезд
    note: поезд (m.)
    difficulty: easy
  - text: 🚑 ambulance
    answer: скорая помощь
    note: скорая помощь (f.)
    difficulty: medium
  - text: 🚒 fire engine
    answer: пожарная машина
    note: пожарная машина (f.)
    difficulty: hard
  - text: 🚓 police car
    answer: полицейская машина
    note: полицейская машина (f.)
    difficulty: hard
  - text: 🚗 car
    answer: автомобиль
    note: автомобиль (m.)
    difficulty: easy
  - text: 🚜 tractor
    answer: трактор
    note: трактор (m.)
    difficulty: hard
  - text: 🏍️ motorbike
    answer: мотоцикл
    note: мотоцикл (m.)
    difficulty: medium
  - text: 🚲 bicycle
    answer: велосипед
    note: велосипед (m.)
    difficulty: easy
  - text: 🛴 kick scooter
    answer: самокат
    note: самокат (m.)
    difficulty: hard
  - text: 🚊 tram
    answer: трамвай
    note: трамвай (m.)
    difficulty: medium
  - text: ⚓ anchor
    answer: якорь
    note: якорь (m.)
    difficulty: hard
  - text: ⛵ sailing boat
    answer: парусник
    note: парусник (m.)
    difficulty: hard
  - text: 🚢 ship
    answer: корабль
    note: корабль (m.)
    difficulty: easy
  - text: ✈️ aeroplane
    answer: самолет
    accept: [самолёт]
    note: самолёт (m.)
    difficulty: easy
  - text: 🪂 parachute
    answer: парашют
    note: парашют (m.)
    difficulty: hard
  - text: 🚁 helicopter
    answer: вертолет
    accept: [вертолёт]
    note: вертолёт (m.)
    difficulty: hard
  - text: 🚀 rocket
    answer: ракета
    note: ракета (f.)
    difficulty: hard
  - text: ⌛ hourglass
    answer: песочные часы
    note: песочные часы (pl.)
    difficulty: hard
  - text: ⌚ watch
    answer: наручные часы
    note: наручные часы (pl.)
    difficulty: medium
  - text: ⏰ alarm clock
    answer: будильник
    note: будильник (m.)
    difficulty: medium
  - text: ☂️ umbrella
    answer: зонт
    note: зонт (m.)
    difficulty: medium
  - text: 🎈 balloon
    answer: воздушный шарик
    note: воздушный шарик (m.)
    difficulty: medium
  - text: 🎁 present (gift)
    answer: подарок
    note: подарок (m.)
    difficulty: easy
  - text: 🪁 kite
    answer: воздушный змей
    note: воздушный змей (m.)
    difficulty: hard
  - text: 👓 glasses
    answer: очки
    note: очки (pl.)
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: солнечные очки
    note: солнечные очки (pl.)
    difficulty: medium
  - text: 🧣 scarf
    answer: шарф
    note: шарф (m.)
    difficulty: medium
  - text: 🧤 gloves
    answer: перчатки
    note: перчатки (pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: пальто
    note: пальто (n.)
    difficulty: easy
  - text: 🧦 socks
    answer: носки
    note: носки (pl.)
    difficulty: easy
  - text: 👗 dress
    answer: платье
    note: платье (n.)
    difficulty: easy
  - text: 👜 handbag
    answer: сумка
    note: сумка (f.)
    difficulty: medium
  - text: 👑 crown
    answer: корона
    note: корона (f.)
    difficulty: medium
  - text: 💄 lipstick
    answer: помада
    note: помада (f.)
    difficulty: hard
  - text: 🔔 bell
    answer: колокольчик
    note: колокольчик (m.)
    difficulty: medium
  - text: 🎸 guitar
    answer: гитара
    note: гитара (f.)
    difficulty: easy
  - text: 🎺 trumpet
    answer: труба
    note: труба (f.)
    difficulty: hard
  - text: 🎻 violin
    answer: скрипка
    note: скрипка (f.)
    difficulty: medium
  - text: 🥁 drum
    answer: барабан
    note: барабан (m.)
    difficulty: hard
  - text: ⌨️ keyboard
    answer: клавиатура
    note: клавиатура (f.)
    difficulty: medium
  - text: 🖨️ printer
    answer: принтер
    note: принтер (m.)
    difficulty: medium
  - text: 📷 camera
    answer: фотоаппарат
    note: фотоаппарат (m.)
    difficulty: easy
  - text: 🕯️ candle
    answer: свеча
    note: свеча (f.)
    difficulty: medium
  - text: 💡 light bulb
    answer: лампочка
    note: лампочка (f.)
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: фонарик
    note: фонарик (m.)
    difficulty: hard
  - text: 📰 newspaper
    answer: газета
    note: газета (f.)
    difficulty: easy
  - text: ✉️ envelope
    answer: конверт
    note: конверт (m.)
    difficulty: hard
  - text: ✏️ pencil
    answer: карандаш
    note: карандаш (m.)
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: кисточка
    note: кисточка (f.)
    difficulty: hard
  - text: 📎 paperclip
    answer: скрепка
    note: скрепка (f.)
    difficulty: hard
  - text: 📏 ruler
    answer: линейка
    note: линейка (f.)
    difficulty: hard
  - text: ✂️ scissors
    answer: ножницы
    note: ножницы (pl.)
    difficulty: medium
  - text: 🔑 key
    answer: ключ
    note: ключ (m.)
    difficulty: easy
  - text: 🪛 screwdriver
    answer: отвертка
    accept: [отвёртка]
    note: отвёртка (f.)
    difficulty: hard
  - text: 🪜 ladder
    answer: лестница
    note: лестница (f.)
    difficulty: hard
  - text: 🚪 door
    answer: дверь
    note: дверь (f.)
    difficulty: easy
  - text: 🪞 mirror
    answer: зеркало
    note: зеркало (n.)
    difficulty: medium
  - text: 🪟 window
    answer: окно
    note: окно (n.)
    difficulty: easy
  - text: 🛏️ bed
    answer: кровать
    note: кровать (f.)
    difficulty: easy
  - text: 🪑 chair
    answer: стул
    note: стул (m.)
    difficulty: easy
  - text: 🚿 shower
    answer: душ
    note: душ (m.)
    difficulty: easy
  - text: 🛁 bathtub
    answer: ванна
    note: ванна (f.)
    difficulty: hard
  - text: 🧹 broom
    answer: метла
    note: метла (f.)
    difficulty: hard
  - text: 🧺 basket
    answer: корзина
    note: корзина (f.)
    difficulty: medium
  - text: 🪣 bucket
    answer: ведро
    note: ведро (n.)
    difficulty: hard
  - text: 🧼 soap
    answer: мыло
    note: мыло (n.)
    difficulty: easy
  - text: 🪥 toothbrush
    answer: зубная щетка
    accept: [зубная щётка]
    note: зубная щётка (f.)
    difficulty: medium
  - text: 🧽 sponge
    answer: губка
    note: губка (f.)
    difficulty: hard
  - text: 🪙 coin
    answer: монета
    note: монета (f.)
    difficulty: medium
  - text: 🧭 compass
    answer: компас
    note: компас (m.)
    difficulty: hard
  - text: 🚌 bus
    answer: автобус
    note: автобус (m.)
    difficulty: easy
  - text: 🛞 wheel
    answer: колесо
    note: колесо (n.)
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: галстук
    note: галстук (m.)
    difficulty: medium
  - text: 👕 T-shirt
    answer: футболка
    note: футболка (f.)
    difficulty: easy
  - text: 👖 jeans
    answer: джинсы
    note: джинсы (pl.)
    difficulty: medium
  - text: 💍 ring
    answer: кольцо
    note: кольцо (n.)
    difficulty: easy
  - text: 📚 books
    answer: книги
    note: книги (pl.)
    difficulty: easy
  - text: 🔨 hammer
    answer: молоток
    note: молоток (m.)
    difficulty: medium
  - text: 🧲 magnet
    answer: магнит
    note: магнит (m.)
    difficulty: hard
  - text: 🚚 lorry
    answer: грузовик
    note: грузовик (m.)
    difficulty: easy
  - text: 🎒 rucksack
    answer: рюкзак
    note: рюкзак (m.)
    difficulty: medium
