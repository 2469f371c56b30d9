title: "Arabic: nature"
description: Animals, plants and weather in Arabic
language: ar
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🐒 monkey
    answer: قرد
    note: قرد (m.)
    difficulty: easy
  - text: 🐕 dog
    answer: كلب
    note: كلب (m.)
    difficulty: easy
  - text: 🦊 fox
    answer: ثعلب
    note: ثعلب (m.)
    difficulty: easy
  - text: 🦝 raccoon
    answer: راكون
    note: راكون (m.)
    difficulty: hard
  - text: 🐈 cat
    answer: قطة
    note: قطة (f.)
    difficulty: easy
  - text: 🦁 lion
    answer: أسد
    note: أسد (m.)
    difficulty: easy
  - text: 🐎 horse
    answer: حصان
    note: حصان (m.)
    difficulty: easy
  - text: 🦌 deer
    answer: غزال
    note: غزال (m.)
    difficulty: medium
  - text: 🐄 cow
    answer: بقرة
    note: بقرة (f.)
    difficulty: easy
  - text: 🐗 wild boar
    answer: خنزير بري
    note: خنزير بري (m.)
    difficulty: hard
  - text: 🐑 sheep
    answer: خروف
    note: خروف (m.)
    difficulty: easy
  - text: 🐐 goat
    answer: معزة
    note: معزة (f.)
    difficulty: medium
  - text: 🐪 camel
    answer: جمل وحيد السنام
    note: جمل وحيد السنام (m.)
    difficulty: medium
  - text: 🐘 elephant
    answer: فيل
    note: فيل (m.)
    difficulty: easy
  - text: 🦏 rhinoceros
    answer: وحيد القرن
    note: وحيد القرن (m.)
    difficulty: hard
  - text: 🦛 hippopotamus
    answer: فرس النهر
    note: فرس النهر (m.)
    difficulty: hard
  - text: 🐁 mouse
    answer: فأر
    note: فأر (m.)
    difficulty: easy
  - text: 🐀 rat
    answer: جرذ
    note: جرذ (m.)
    difficulty: medium
  - text: 🦫 beaver
    answer: قندس
    note: قندس (m.)
    difficulty: hard
  - text: 🦇 bat (animal)
    answer: خفاش
    note: خفاش (m.)
    difficulty: hard
  - text: 🐻 bear
    answer: دب
    note: دب (m.)
    difficulty: easy
  - text: 🐻‍❄️ polar bear
    answer: دب قطبي
    note: دب قطبي (m.)
    difficulty: medium
  - text: 🦥 sloth
    answer: كسلان
    note: كسلان (m.)
    difficulty: hard
  - text: 🦘 kangaroo
    answer: كنغر
    note: كنغر (m.)
    difficulty: hard
  - text: 🦡 badger
    answer: غرير
    note: غرير (m.)
    difficulty: hard
  - text: 🦃 turkey (bird)
    answer: ديك رومي
    note: ديك رومي (m.)
    difficulty: hard
  - text: 🐓 cockerel
    answer: ديك
    note: ديك (m.)
    difficulty: medium
  - text: 🐦 bird
    answer: طائر
    note: طائر (m.)
    difficulty: easy
  - text: 🐧 penguin
    answer: بطريق
    note: بطريق (m.)
    difficulty: medium
  - text: 🦅 eagle
    answer: نسر
    note: نسر (m.)
    difficulty: medium
  - text: 🦆 duck
    answer: بطة
    note: بطة (f.)
    difficulty: easy
  - text: 🦢 swan
    answer: بجعة
    note: بجعة (f.)
    difficulty: hard
  - text: 🦉 owl
    answer: بومة
    note: بومة (f.)
    difficulty: medium
  - text: 🪶 feather
    answer: ريشة
    note: ريشة (f.)
    difficulty: medium
  - text: 🦚 peacock
    answer: طاووس
    note: طاووس (m.)
    difficulty: hard
  - text: 🦜 parrot
    answer: ببغاء
    note: ببغاء (m.)
    difficulty: medium
  - text: 🐸 frog
    answer: ضفدع
    note: ضفدع (m.)
    difficulty: easy
  - text: 🐊 crocodile
    answer: تمساح
    note: تمساح (m.)
    difficulty: medium
  - text: 🐢 turtle
    answer: سلحفاة
    note: سلحفاة (f.)
    difficulty: medium
  - text: 🦎 lizard
    answer: سحلية
    note: سحلية (f.)
    difficulty: hard
  - text: 🐍 snake
    answer: ثعبان
    note: ثعبان (m.)
    difficulty: easy
  - text: 🐋 whale
    answer: حوت
    note: حوت (m.)
    difficulty: medium
  - text: 🐬 dolphin
    answer: دولفين
    note: دولفين (m.)
    difficulty: medium
  - text: 🦭 seal (animal)
    answer: فقمة
    note: فقمة (f.)
    difficulty: hard
  - text: 🐟 fish
    answer: سمكة
    note: سمكة (f.)
    difficulty: easy
  - text: 🦈 shark
    answer: قرش
    note: قرش (m.)
    difficulty: medium
  - text: 🐙 octopus
    answer: أخطبوط
    note: أخطبوط (m.)
    difficulty: hard
  - text: 🦋 butterfly
    answer: فراشة
    note: فراشة (f.)
    difficulty: medium
  - text: 🐜 ant
    answer: نملة
    note: نملة (f.)
    difficulty: medium
  - text: 🐝 bee
    answer: نحلة
    note: نحلة (f.)
    difficulty: easy
  - text: 🪲 beetle
    answer: خنفساء
    note: خنفساء (f.)
    difficulty: hard
  - text: 🐞 ladybird
    answer: دعسوقة
    note: دعسوقة (f.)
    difficulty: hard
  - text: 🦗 cricket (insect)
    answer: جدجد
    note: جدجد (m.)
    difficulty: hard
  - text: 🪳 cockroach
    answer: صرصور
    note: صرصور (m.)
    difficulty: hard
  - text: 🕷️ spider
    answer: عنكبوت
    note: عنكبوت (m.)
    difficulty: easy
  - text: 🕸️ cobweb
    answer: شبكة عنكبوت
    note: شبكة عنكبوت (f.)
    difficulty: hard
  - text: 🪰 fly (insect)
    answer: ذبابة
    note: ذبابة (f.)
    difficulty: medium
  - text: 🪱 worm
    answer: دودة
    note: دودة (f.)
    difficulty: hard
  - text: 🌻 sunflower
    answer: دوار الشمس
    note: دوار الشمس (m.)
    difficulty: hard
  - text: 🌷 tulip
    answer: زهرة التوليب
    note: زهرة التوليب (f.)
    difficulty: hard
  - text: 🌴 palm tree
    answer: نخلة
    note: نخلة (f.)
    difficulty: medium
  - text: ☀️ sun
    answer: شمس
    note: شمس (f.)
    difficulty: easy
  - text: 🌕 full moon
    answer: بدر
    note: بدر (m.)
    difficulty: medium
  - text: ☁️ cloud
    answer: سحابة
    note: سحابة (f.)
    difficulty: easy
  - text: 🔥 fire
    answer: نار
    note: نار (f.)
    difficulty: easy
  - text: 💧 drop
    answer: قطرة
    note: قطرة (f.)
    difficulty: medium
  - text: 🌋 volcano
    answer: بركان
    note: بركان (m.)
    difficulty: medium
  - text: ⛰️ mountain
    answer: جبل
    note: جبل (m.)
    difficulty: easy
  - text: 🏜️ desert
    answer: صحراء
    note: صحراء (f.)
    difficulty: medium
  - text: 🪨 rock
    answer: صخرة
    note: صخرة (f.)
    difficulty: easy
  - text: 🪵 wood
    answer: خشب
    note: خشب (m.)
    difficulty: easy
  - text: 🐺 wolf
    answer: ذئب
    note: ذئب (m.)
    difficulty: easy
  - text: 🐅 tiger
    answer: نمر
    note: نمر (m.)
    difficulty: easy
  - text: 🦓 zebra
    answer: حمار وحشي
    note: حمار وحشي (m.)
    difficulty: hard
  - text: 🐖 pig
    answer: خنزير
    note: خنزير (m.)
    difficulty: easy
  - text: 🦒 giraffe
    answer: زرافة
    note: زرافة (f.)
    difficulty: medium
  - text: 🐿️ squirrel
    answer: سنجاب
    note: سنجاب (m.)
    difficulty: medium
  - text: 🦦 otter
    answer: ثعلب الماء
    note: ثعلب الماء (m.)
    difficulty: hard
  - text: 🦩 flamingo
    answer: فلامينغو
    note: فلامينغو (m.)
    difficulty: hard
  - text: 🐌 snail
    answer: حلزون
    note: حلزون (m.)
    difficulty: hard
  - text: 🌼 flower
    answer: زهرة
    note: زهرة (f.)
    difficulty: easy
  - text: 🍀 four-leaf clover
    answer: ورقة برسيم رباعية
    note: ورقة برسيم رباعية (f.)
    difficulty: hard
  - text: 🐇 rabbit
    answer: أرنب
    note: أرنب (m.)
    difficulty: easy
  - text: 🍄 mushroom
    answer: فطر
    note: فطر (m.)
    difficulty: medium
  - text: ⭐ star
    answer: نجم
    note: نجم (m.)
    difficulty: easy
  - text: ☃️ snowman
    answer: رجل ثلج
    note: رجل ثلج (m.)
    difficulty: medium
