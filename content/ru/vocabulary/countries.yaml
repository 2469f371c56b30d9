title: "Russian: countries"
description: Names of countries in Russian
language: ru
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Германия
    note: Германия (f.)
    difficulty: easy
  - text: 🇫🇷 France
    answer: Франция
    note: Франция (f.)
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Испания
    note: Испания (f.)
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Италия
    note: Италия (f.)
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Великобритания
    note: Великобритания (f.)
    difficulty: easy
  - text: 🇺🇸 United States
    answer: Соединенные Штаты
    accept: [Соединённые Штаты]
    note: Соединённые Штаты (pl.)
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Ирландия
    note: Ирландия (f.)
    difficulty: medium
  - text: 🇳🇱 Netherlands
    answer: Нидерланды
    note: Нидерланды (pl.)
    difficulty: easy
  - text: 🇧🇪 Belgium
    answer: Бельгия
    note: Бельгия (f.)
    difficulty: medium
  - text: 🇨🇭 Switzerland
    answer: Швейцария
    note: Швейцария (f.)
    difficulty: easy
  - text: 🇦🇹 Austria
    answer: Австрия
    note: Австрия (f.)
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: Швеция
    note: Швеция (f.)
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Норвегия
    note: Норвегия (f.)
    difficulty: medium
  - text: 🇩🇰 Denmark
    answer: Дания
    note: Дания (f.)
    difficulty: medium
  - text: 🇫🇮 Finland
    answer: Финляндия
    note: Финляндия (f.)
    difficulty: medium
  - text: 🇮🇸 Iceland
    answer: Исландия
    note: Исландия (f.)
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Польша
    note: Польша (f.)
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Венгрия
    note: Венгрия (f.)
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Греция
    note: Греция (f.)
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Хорватия
    note: Хорватия (f.)
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Румыния
    note: Румыния (f.)
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Чехия
    note: Чехия (f.)
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Словакия
    note: Словакия (f.)
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Словения
    note: Словения (f.)
    difficulty: hard
  - text: 🇱🇹 Lithuania
    answer: Литва
    note: Литва (f.)
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Латвия
    note: Латвия (f.)
    difficulty: hard
  - text: 🇪🇪 Estonia
    answer: Эстония
    note: Эстония (f.)
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: Люксембург
    note: Люксембург (m.)
    difficulty: hard
  - text: 🇧🇷 Brazil
    answer: Бразилия
    note: Бразилия (f.)
    difficulty: easy
  - text: 🇲🇽 Mexico
    answer: Мексика
    note: Мексика (f.)
    difficulty: easy
  - text: 🇨🇦 Canada
    answer: Канада
    note: Канада (f.)
    difficulty: easy
  - text: 🇮🇳 India
    answer: Индия
    note: Индия (f.)
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Филиппины
    note: Филиппины (pl.)
    difficulty: hard
  - text: 🇰🇷 South Korea
    answer: Республика Корея
    note: Республика Корея (f.)
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: Сингапур
    note: Сингапур (m.)
    difficulty: hard
  - text: 🇳🇿 New Zealand
    answer: Новая Зеландия
    note: Новая Зеландия (f.)
    difficulty: medium
  - text: 🇦🇺 Australia
    answer: Австралия
    note: Австралия (f.)
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Египет
    note: Египет (m.)
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Южно-Африканская Республика
    note: Южно-Африканская Республика (f.)
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Марокко
    note: Марокко (n.)
    difficulty: medium
  - text: 🇹🇳 Tunisia
    answer: Тунис
    note: Тунис (m.)
    difficulty: hard
  - text: 🇩🇿 Algeria
    answer: Алжир
    note: Алжир (m.)
    difficulty: hard
  - text: 🇪🇹 Ethiopia
    answer: Эфиопия
    note: Эфиопия (f.)
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: Кения
    note: Кения (f.)
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Камерун
    note: Камерун (m.)
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Иордания
    note: Иордания (f.)
    difficulty: hard
  - text: 🇩🇴 Dominican Republic
    answer: Доминиканская Республика
    note: Доминиканская Республика (f.)
    difficulty: hard
  - text: 🇯🇲 Jamaica
    answer: Ямайка
    note: Ямайка (f.)
    difficulty: hard
  - text: 🇨🇴 Colombia
    answer: Колумбия
    note: Колумбия (f.)
    difficulty: medium
  - text: 🇧🇴 Bolivia
    answer: Боливия
    note: Боливия (f.)
    difficulty: hard
  - text: 🇧🇬 Bulgaria
    answer: Болгария
    note: Болгария (f.)
    difficulty: medium
  - text: 🇮🇩 Indonesia
    answer: Индонезия
    note: Индонезия (f.)
    difficulty: medium
  - text: 🇯🇵 Japan
    answer: Япония
    note: Япония (f.)
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: Таиланд
    note: Таиланд (m.)
    difficulty: medium
  - text: 🇵🇪 Peru
    answer: Перу
    note: Перу (n.)
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: Саудовская Аравия
    note: Саудовская Аравия (f.)
    difficulty: hard
  - text: 🇪🇨 Ecuador
    answer: Эквадор
    note: Эквадор (m.)
    difficulty: hard
