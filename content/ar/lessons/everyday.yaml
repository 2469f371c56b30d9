title: "Arabic: everyday words"
description: 600 everyday words in Arabic, in 30 lessons of 20
language: ar
text_language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hello
    answer: مرحبا
    accept: [أهلا, السلام عليكم, سلام]
    category: 1. التحيات
  - text: goodbye
    answer: مع السلامة
    accept: [وداعا, إلى اللقاء]
    category: 1. التحيات
  - text: good morning
    answer: صباح الخير
    accept: [صباح النور]
    category: 1. التحيات
  - text: good evening
    answer: مساء الخير
    accept: [مساء النور]
    category: 1. التحيات
  - text: good night
    answer: تصبح على خير
    accept: [تصبحين على خير, ليلة سعيدة, طابت ليلتك]
    category: 1. التحيات
  - text: please
    answer: من فضلك
    accept: [لو سمحت, رجاء, أرجوك]
    category: 1. التحيات
  - text: thank you
    answer: شكرا
    accept: [شكرا لك, أشكرك, شكرا جزيلا]
    category: 1. التحيات
  - text: you're welcome
    answer: عفوا
    accept: [العفو, على الرحب والسعة, لا شكر على واجب]
    category: 1. التحيات
  - text: sorry
    answer: آسف
    accept: [آسفة, أنا آسف, أنا آسفة, أعتذر, عذرا]
    category: 1. التحيات
  - text: excuse me
    answer: عذرا
    accept: [عفوا, المعذرة, معذرة, لو سمحت, اعذرني]
    category: 1. التحيات
  - text: "yes"
    answer: نعم
    accept: [أجل]
    category: 1. التحيات
  - text: "no"
    answer: لا
    accept: [كلا]
    category: 1. التحيات
  - text: maybe
    answer: ربما
    accept: [ممكن, من الممكن]
    category: 1. التحيات
  - text: welcome
    answer: أهلا وسهلا
    accept: [أهلا, مرحبا, أهلا بك, مرحبا بك]
    category: 1. التحيات
  - text: see you soon
    answer: أراك قريبا
    accept: [إلى اللقاء, إلى اللقاء قريبا]
    category: 1. التحيات
  - text: "how are you?"
    answer: كيف حالك
    accept: [كيف الحال, كيف حالكم]
    category: 1. التحيات
  - text: my name is
    answer: اسمي
    accept: [أنا اسمي]
    category: 1. التحيات
  - text: I don't understand
    answer: لا أفهم
    accept: [أنا لا أفهم, لم أفهم]
    category: 1. التحيات
  - text: good luck
    answer: حظا سعيدا
    accept: [بالتوفيق, حظ سعيد, حظا موفقا]
    category: 1. التحيات
  - text: congratulations
    answer: مبروك
    accept: [مبارك, تهانينا, ألف مبروك]
    category: 1. التحيات
  - text: one
    answer: واحد
    accept: [واحدة]
    category: 2. الأعداد حتى 20
  - text: two
    answer: اثنان
    accept: [اثنتان, اثنين, اثنتين]
    category: 2. الأعداد حتى 20
  - text: three
    answer: ثلاثة
    accept: [ثلاث]
    category: 2. الأعداد حتى 20
  - text: four
    answer: أربعة
    accept: [أربع]
    category: 2. الأعداد حتى 20
  - text: five
    answer: خمسة
    accept: [خمس]
    category: 2. الأعداد حتى 20
  - text: six
    answer: ستة
    accept: [ست]
    category: 2. الأعداد حتى 20
  - text: seven
    answer: سبعة
    accept: [سبع]
    category: 2. الأعداد حتى 20
  - text: eight
    answer: ثمانية
    accept: [ثماني, ثمان]
    category: 2. الأعداد حتى 20
  - text: nine
    answer: تسعة
    accept: [تسع]
    category: 2. الأعداد حتى 20
  - text: ten
    answer: عشرة
    accept: [عشر]
    category: 2. الأعداد حتى 20
  - text: eleven
    answer: أحد عشر
    accept: [إحدى عشرة]
    category: 2. الأعداد حتى 20
  - text: twelve
    answer: اثنا عشر
    accept: [اثنتا عشرة, اثني عشر, اثنتي عشرة]
    category: 2. الأعداد حتى 20
  - text: thirteen
    answer: ثلاثة عشر
    accept: [ثلاث عشرة]
    category: 2. الأعداد حتى 20
  - text: fourteen
    answer: أربعة عشر
    accept: [أربع عشرة]
    category: 2. الأعداد حتى 20
  - text: fifteen
    answer: خمسة عشر
    accept: [خمس عشرة]
    category: 2. الأعداد حتى 20
  - text: sixteen
    answer: ستة عشر
    accept: [ست عشرة]
    category: 2. الأعداد حتى 20
  - text: seventeen
    answer: سبعة عشر
    accept: [سبع عشرة]
    category: 2. الأعداد حتى 20
  - text: eighteen
    answer: ثمانية عشر
    accept: [ثماني عشرة]
    category: 2. الأعداد حتى 20
  - text: nineteen
    answer: تسعة عشر
    accept: [تسع عشرة]
    category: 2. الأعداد حتى 20
  - text: twenty
    answer: عشرون
    accept: [عشرين]
    category: 2. الأعداد حتى 20
  - text: zero
    answer: صفر
    category: 3. الأعداد الكبيرة والكميات
  - text: thirty
    answer: ثلاثون
    accept: [ثلاثين]
    category: 3. الأعداد الكبيرة والكميات
  - text: forty
    answer: أربعون
    accept: [أربعين]
    category: 3. الأعداد الكبيرة والكميات
  - text: fifty
    answer: خمسون
    accept: [خمسين]
    category: 3. الأعداد الكبيرة والكميات
  - text: sixty
    answer: ستون
    accept: [ستين]
    category: 3. الأعداد الكبيرة والكميات
  - text: seventy
    answer: سبعون
    accept: [سبعين]
    category: 3. الأعداد الكبيرة والكميات
  - text: eighty
    answer: ثمانون
    accept: [ثمانين]
    category: 3. الأعداد الكبيرة والكميات
  - text: ninety
    answer: تسعون
    accept: [تسعين]
    category: 3. الأعداد الكبيرة والكميات
  - text: hundred
    answer: مئة
    accept: [مائة]
    category: 3. الأعداد الكبيرة والكميات
  - text: thousand
    answer: ألف
    category: 3. الأعداد الكبيرة والكميات
  - text: million
    answer: مليون
    note: مليون (m.)
    category: 3. الأعداد الكبيرة والكميات
  - text: first
    answer: أول
    accept: [أولى, الأول, الأولى]
    category: 3. الأعداد الكبيرة والكميات
  - text: second (2nd)
    answer: ثاني
    accept: [ثان, ثانية, الثاني, الثانية]
    category: 3. الأعداد الكبيرة والكميات
  - text: third (3rd)
    answer: ثالث
    accept: [ثالثة, الثالث, الثالثة]
    category: 3. الأعداد الكبيرة والكميات
  - text: last (final)
    answer: أخير
    accept: [أخيرة, آخر, الأخير, الأخيرة]
    category: 3. الأعداد الكبيرة والكميات
  - text: half
    answer: نصف
    note: نصف (m.)
    category: 3. الأعداد الكبيرة والكميات
  - text: a lot
    answer: كثيرا
    accept: [كثير, كثيرة, الكثير]
    category: 3. الأعداد الكبيرة والكميات
  - text: a little
    answer: قليلا
    accept: [قليل, قليلة, القليل]
    category: 3. الأعداد الكبيرة والكميات
  - text: more
    answer: أكثر
    accept: [المزيد, مزيد]
    category: 3. الأعداد الكبيرة والكميات
  - text: less
    answer: أقل
    category: 3. الأعداد الكبيرة والكميات
  - text: Monday
    answer: الاثنين
    accept: [الإثنين, يوم الاثنين]
    note: الاثنين (m.)
    category: 4. الأيام والوقت
  - text: Tuesday
    answer: الثلاثاء
    accept: [يوم الثلاثاء]
    note: الثلاثاء (m.)
    category: 4. الأيام والوقت
  - text: Wednesday
    answer: الأربعاء
    accept: [يوم الأربعاء]
    note: الأربعاء (m.)
    category: 4. الأيام والوقت
  - text: Thursday
    answer: الخميس
    accept: [يوم الخميس]
    note: الخميس (m.)
    category: 4. الأيام والوقت
  - text: Friday
    answer: الجمعة
    accept: [يوم الجمعة]
    note: الجمعة (f.)
    category: 4. الأيام والوقت
  - text: Saturday
    answer: السبت
    accept: [يوم السبت]
    note: السبت (m.)
    category: 4. الأيام والوقت
  - text: Sunday
    answer: الأحد
    accept: [يوم الأحد]
    note: الأحد (m.)
    category: 4. الأيام والوقت
  - text: day
    answer: يوم
    accept: [نهار]
    note: يوم (m.)
    category: 4. الأيام والوقت
  - text: week
    answer: أسبوع
    note: أسبوع (m.)
    category: 4. الأيام والوقت
  - text: weekend
    answer: نهاية الأسبوع
    accept: [عطلة نهاية الأسبوع, عطلة الأسبوع]
    note: نهاية الأسبوع (f.)
    category: 4. الأيام والوقت
  - text: today
    answer: اليوم
    category: 4. الأيام والوقت
  - text: tomorrow
    answer: غدا
    accept: [الغد, غد]
    category: 4. الأيام والوقت
  - text: yesterday
    answer: أمس
    accept: [البارحة, الأمس, بالأمس]
    category: 4. الأيام والوقت
  - text: afternoon
    answer: بعد الظهر
    accept: [عصر, بعد الظهيرة]
    category: 4. الأيام والوقت
  - text: evening
    answer: مساء
    note: مساء (m.)
    category: 4. الأيام والوقت
  - text: night
    answer: ليل
    accept: [ليلة]
    note: ليل (m.)
    category: 4. الأيام والوقت
  - text: hour
    answer: ساعة
    note: ساعة (f.)
    category: 4. الأيام والوقت
  - text: minute
    answer: دقيقة
    note: دقيقة (f.)
    category: 4. الأيام والوقت
  - text: noon
    answer: ظهر
    accept: [ظهيرة, الظهر, منتصف النهار]
    note: ظهر (m.)
    category: 4. الأيام والوقت
  - text: midnight
    answer: منتصف الليل
    accept: [نصف الليل]
    note: منتصف الليل (m.)
    category: 4. الأيام والوقت
  - text: January
    answer: يناير
    accept: [كانون الثاني]
    note: يناير (m.)
    category: 5. الشهور والفصول
  - text: February
    answer: فبراير
    accept: [شباط]
    note: فبراير (m.)
    category: 5. الشهور والفصول
  - text: March
    answer: مارس
    accept: [آذار]
    note: مارس (m.)
    category: 5. الشهور والفصول
  - text: April
    answer: أبريل
    accept: [نيسان, إبريل]
    note: أبريل (m.)
    category: 5. الشهور والفصول
  - text: May
    answer: مايو
    accept: [أيار]
    note: مايو (m.)
    category: 5. الشهور والفصول
  - text: June
    answer: يونيو
    accept: [حزيران, يونيه]
    note: يونيو (m.)
    category: 5. الشهور والفصول
  - text: July
    answer: يوليو
    accept: [تموز, يوليه]
    note: يوليو (m.)
    category: 5. الشهور والفصول
  - text: August
    answer: أغسطس
    accept: [آب]
    note: أغسطس (m.)
    category: 5. الشهور والفصول
  - text: September
    answer: سبتمبر
    accept: [أيلول]
    note: سبتمبر (m.)
    category: 5. الشهور والفصول
  - text: October
    answer: أكتوبر
    accept: [تشرين الأول]
    note: أكتوبر (m.)
    category: 5. الشهور والفصول
  - text: November
    answer: نوفمبر
    accept: [تشرين الثاني]
    note: نوفمبر (m.)
    category: 5. الشهور والفصول
  - text: December
    answer: ديسمبر
    accept: [كانون الأول]
    note: ديسمبر (m.)
    category: 5. الشهور والفصول
  - text: spring (season)
    answer: ربيع
    accept: [فصل الربيع]
    note: ربيع (m.)
    category: 5. الشهور والفصول
  - text: summer
    answer: صيف
    accept: [فصل الصيف]
    note: صيف (m.)
    category: 5. الشهور والفصول
  - text: autumn
    answer: خريف
    accept: [فصل الخريف]
    note: خريف (m.)
    category: 5. الشهور والفصول
  - text: winter
    answer: شتاء
    accept: [فصل الشتاء]
    note: شتاء (m.)
    category: 5. الشهور والفصول
  - text: month
    answer: شهر
    note: شهر (m.)
    category: 5. الشهور والفصول
  - text: year
    answer: سنة
    accept: [عام]
    note: سنة (f.)
    category: 5. الشهور والفصول
  - text: birthday
    answer: عيد ميلاد
    accept: [يوم ميلاد, عيد الميلاد]
    note: عيد ميلاد (m.)
    category: 5. الشهور والفصول
  - text: date (in a calendar)
    answer: تاريخ
    note: تاريخ (m.)
    category: 5. الشهور والفصول
  - text: colour
    answer: لون
    note: لون (m.)
    category: 6. الألوان والأشكال
  - text: red
    answer: أحمر
    accept: [حمراء]
    category: 6. الألوان والأشكال
  - text: blue
    answer: أزرق
    accept: [زرقاء]
    category: 6. الألوان والأشكال
  - text: green
    answer: أخضر
    accept: [خضراء]
    category: 6. الألوان والأشكال
  - text: yellow
    answer: أصفر
    accept: [صفراء]
    category: 6. الألوان والأشكال
  - text: black
    answer: أسود
    accept: [سوداء]
    category: 6. الألوان والأشكال
  - text: white
    answer: أبيض
    accept: [بيضاء]
    category: 6. الألوان والأشكال
  - text: grey
    answer: رمادي
    accept: [رمادية]
    category: 6. الألوان والأشكال
  - text: brown
    answer: بني
    accept: [بنية]
    category: 6. الألوان والأشكال
  - text: pink
    answer: وردي
    accept: [وردية, زهري, زهرية]
    category: 6. الألوان والأشكال
  - text: purple
    answer: بنفسجي
    accept: [بنفسجية, أرجواني, أرجوانية]
    category: 6. الألوان والأشكال
  - text: orange (colour)
    answer: برتقالي
    accept: [برتقالية]
    category: 6. الألوان والأشكال
  - text: dark
    answer: غامق
    accept: [غامقة, داكن, داكنة, قاتم, قاتمة]
    category: 6. الألوان والأشكال
  - text: circle
    answer: دائرة
    note: دائرة (f.)
    category: 6. الألوان والأشكال
  - text: square (shape)
    answer: مربع
    note: مربع (m.)
    category: 6. الألوان والأشكال
  - text: triangle
    answer: مثلث
    note: مثلث (m.)
    category: 6. الألوان والأشكال
  - text: rectangle
    answer: مستطيل
    note: مستطيل (m.)
    category: 6. الألوان والأشكال
  - text: line
    answer: خط
    note: خط (m.)
    category: 6. الألوان والأشكال
  - text: shape
    answer: شكل
    note: شكل (m.)
    category: 6. الألوان والأشكال
  - text: size
    answer: حجم
    accept: [مقاس, قياس]
    note: حجم (m.)
    category: 6. الألوان والأشكال
  - text: family
    answer: عائلة
    accept: [أسرة]
    note: عائلة (f.)
    category: 7. العائلة
  - text: mother
    answer: أم
    accept: [والدة]
    note: أم (f.)
    category: 7. العائلة
  - text: father
    answer: أب
    accept: [والد]
    note: أب (m.)
    category: 7. العائلة
  - text: parents
    answer: والدان
    accept: [والدين, أبوان, أبوين]
    note: والدان (pl.)
    category: 7. العائلة
  - text: son
    answer: ابن
    accept: [ولد]
    note: ابن (m.)
    category: 7. العائلة
  - text: daughter
    answer: ابنة
    accept: [بنت]
    note: ابنة (f.)
    category: 7. العائلة
  - text: brother
    answer: أخ
    accept: [شقيق]
    note: أخ (m.)
    category: 7. العائلة
  - text: sister
    answer: أخت
    accept: [شقيقة]
    note: أخت (f.)
    category: 7. العائلة
  - text: grandmother
    answer: جدة
    note: جدة (f.)
    category: 7. العائلة
  - text: grandfather
    answer: جد
    note: جد (m.)
    category: 7. العائلة
  - text: uncle
    answer: عم
    accept: [خال]
    note: عم (m.)
    category: 7. العائلة
  - text: aunt
    answer: عمة
    accept: [خالة]
    note: عمة (f.)
    category: 7. العائلة
  - text: cousin (male)
    answer: ابن عم
    accept: [ابن خال, ابن عمة, ابن خالة, ابن العم, ابن الخال, ابن العمة, ابن الخالة]
    note: ابن عم (m.)
    category: 7. العائلة
  - text: husband
    answer: زوج
    note: زوج (m.)
    category: 7. العائلة
  - text: wife
    answer: زوجة
    note: زوجة (f.)
    category: 7. العائلة
  - text: baby
    answer: رضيع
    accept: [طفل رضيع, طفل]
    note: رضيع (m.)
    category: 7. العائلة
  - text: child
    answer: طفل
    accept: [طفلة, ولد]
    note: طفل (m.)
    category: 7. العائلة
  - text: nephew
    answer: ابن أخ
    accept: [ابن أخت, ابن الأخ, ابن الأخت]
    note: ابن أخ (m.)
    category: 7. العائلة
  - text: niece
    answer: ابنة أخ
    accept: [ابنة أخت, بنت أخ, بنت أخت, ابنة الأخ, ابنة الأخت, بنت الأخ, بنت الأخت]
    note: ابنة أخ (f.)
    category: 7. العائلة
  - text: twin (male)
    answer: توأم
    accept: [أخ توأم]
    note: توأم (m.)
    category: 7. العائلة
  - text: man
    answer: رجل
    note: رجل (m.)
    category: 8. الناس
  - text: woman
    answer: امرأة
    accept: [المرأة]
    note: امرأة (f.)
    category: 8. الناس
  - text: boy
    answer: ولد
    accept: [صبي, فتى]
    note: ولد (m.)
    category: 8. الناس
  - text: girl
    answer: بنت
    accept: [فتاة, صبية]
    note: بنت (f.)
    category: 8. الناس
  - text: friend (male)
    answer: صديق
    accept: [صاحب]
    note: صديق (m.)
    category: 8. الناس
  - text: neighbour (male)
    answer: جار
    note: جار (m.)
    category: 8. الناس
  - text: person
    answer: شخص
    accept: [إنسان]
    note: شخص (m.)
    category: 8. الناس
  - text: people
    answer: ناس
    accept: [أناس, أشخاص]
    note: ناس (pl.)
    category: 8. الناس
  - text: adult
    answer: بالغ
    accept: [بالغة, راشد, راشدة]
    note: بالغ (m.)
    category: 8. الناس
  - text: name
    answer: اسم
    note: اسم (m.)
    category: 8. الناس
  - text: surname
    answer: اسم العائلة
    accept: [لقب, اسم الأسرة, اسم عائلة]
    note: اسم العائلة (m.)
    category: 8. الناس
  - text: age
    answer: عمر
    accept: [سن]
    note: عمر (m.)
    category: 8. الناس
  - text: address
    answer: عنوان
    note: عنوان (m.)
    category: 8. الناس
  - text: guest (male)
    answer: ضيف
    note: ضيف (m.)
    category: 8. الناس
  - text: I
    answer: أنا
    category: 8. الناس
  - text: you (one friend)
    answer: أنت
    category: 8. الناس
  - text: he
    answer: هو
    category: 8. الناس
  - text: she
    answer: هي
    category: 8. الناس
  - text: we
    answer: نحن
    category: 8. الناس
  - text: they
    answer: هم
    accept: [هن, هما]
    category: 8. الناس
  - text: to be
    answer: يكون
    accept: [كان]
    category: 9. الأفعال الأكثر شيوعا
  - text: to have
    answer: يملك
    accept: [ملك, يمتلك, امتلك, عنده, لديه, عند, لدى]
    category: 9. الأفعال الأكثر شيوعا
  - text: to do
    answer: يفعل
    accept: [فعل, يعمل, عمل]
    category: 9. الأفعال الأكثر شيوعا
  - text: to go
    answer: يذهب
    accept: [ذهب]
    category: 9. الأفعال الأكثر شيوعا
  - text: to come
    answer: يأتي
    accept: [أتى, يجيء, جاء]
    category: 9. الأفعال الأكثر شيوعا
  - text: to want
    answer: يريد
    accept: [أراد]
    category: 9. الأفعال الأكثر شيوعا
  - text: to be able to
    answer: يستطيع
    accept: [استطاع, يقدر, قدر, يتمكن, تمكن]
    category: 9. الأفعال الأكثر شيوعا
  - text: to have to
    answer: يجب
    accept: [وجب, يجب أن, يجب عليه, عليه أن]
    category: 9. الأفعال الأكثر شيوعا
  - text: to say
    answer: يقول
    accept: [قال]
    category: 9. الأفعال الأكثر شيوعا
  - text: to see
    answer: يرى
    accept: [رأى]
    category: 9. الأفعال الأكثر شيوعا
  - text: to know (a fact)
    answer: يعرف
    accept: [عرف, يعلم, علم]
    category: 9. الأفعال الأكثر شيوعا
  - text: to give
    answer: يعطي
    accept: [أعطى]
    category: 9. الأفعال الأكثر شيوعا
  - text: to take
    answer: يأخذ
    accept: [أخذ]
    category: 9. الأفعال الأكثر شيوعا
  - text: to put
    answer: يضع
    accept: [وضع]
    category: 9. الأفعال الأكثر شيوعا
  - text: to find
    answer: يجد
    accept: [وجد, يعثر على, عثر على]
    category: 9. الأفعال الأكثر شيوعا
  - text: to think
    answer: يفكر
    accept: [فكر, يظن, ظن, يعتقد, اعتقد]
    category: 9. الأفعال الأكثر شيوعا
  - text: to speak
    answer: يتكلم
    accept: [تكلم, يتحدث, تحدث]
    category: 9. الأفعال الأكثر شيوعا
  - text: to live (be alive)
    answer: يعيش
    accept: [عاش, يحيا, حيي]
    category: 9. الأفعال الأكثر شيوعا
  - text: to need
    answer: يحتاج
    accept: [احتاج, يحتاج إلى, احتاج إلى]
    category: 9. الأفعال الأكثر شيوعا
  - text: to love
    answer: يحب
    accept: [أحب]
    category: 9. الأفعال الأكثر شيوعا
  - text: body
    answer: جسم
    accept: [جسد, بدن]
    note: جسم (m.)
    category: 10. الجسم
  - text: head
    answer: رأس
    note: رأس (m.)
    category: 10. الجسم
  - text: face
    answer: وجه
    note: وجه (m.)
    category: 10. الجسم
  - text: hair
    answer: شعر
    note: شعر (m.)
    category: 10. الجسم
  - text: eye
    answer: عين
    note: عين (f.)
    category: 10. الجسم
  - text: ear
    answer: أذن
    note: أذن (f.)
    category: 10. الجسم
  - text: nose
    answer: أنف
    note: أنف (m.)
    category: 10. الجسم
  - text: mouth
    answer: فم
    note: فم (m.)
    category: 10. الجسم
  - text: tooth
    answer: سن
    note: سن (f.)
    category: 10. الجسم
  - text: neck
    answer: رقبة
    accept: [عنق]
    note: رقبة (f.)
    category: 10. الجسم
  - text: shoulder
    answer: كتف
    note: كتف (f.)
    category: 10. الجسم
  - text: arm
    answer: ذراع
    note: ذراع (f.)
    category: 10. الجسم
  - text: hand
    answer: يد
    note: يد (f.)
    category: 10. الجسم
  - text: finger
    answer: إصبع
    accept: [أصبع]
    note: إصبع (f.)
    category: 10. الجسم
  - text: back (of the body)
    answer: ظهر
    note: ظهر (m.)
    category: 10. الجسم
  - text: stomach
    answer: بطن
    accept: [معدة]
    note: بطن (m.)
    category: 10. الجسم
  - text: leg
    answer: ساق
    accept: [رجل]
    note: ساق (f.)
    category: 10. الجسم
  - text: knee
    answer: ركبة
    note: ركبة (f.)
    category: 10. الجسم
  - text: foot
    answer: قدم
    note: قدم (f.)
    category: 10. الجسم
  - text: heart
    answer: قلب
    note: قلب (m.)
    category: 10. الجسم
  - text: school
    answer: مدرسة
    note: مدرسة (f.)
    category: 11. المدرسة
  - text: teacher (male)
    answer: معلم
    accept: [مدرس, أستاذ]
    note: معلم (m.)
    category: 11. المدرسة
  - text: pupil (male)
    answer: تلميذ
    accept: [طالب]
    note: تلميذ (m.)
    category: 11. المدرسة
  - text: classroom
    answer: صف
    accept: [فصل, غرفة الصف, فصل دراسي, قسم]
    note: صف (m.)
    category: 11. المدرسة
  - text: lesson
    answer: درس
    accept: [حصة]
    note: درس (m.)
    category: 11. المدرسة
  - text: homework
    answer: واجب
    accept: [واجب منزلي, واجب مدرسي, واجبات]
    note: واجب (m.)
    category: 11. المدرسة
  - text: book
    answer: كتاب
    note: كتاب (m.)
    category: 11. المدرسة
  - text: exercise book
    answer: دفتر
    accept: [كراسة, كراس]
    note: دفتر (m.)
    category: 11. المدرسة
  - text: pen
    answer: قلم
    accept: [قلم حبر, قلم جاف]
    note: قلم (m.)
    category: 11. المدرسة
  - text: pencil
    answer: قلم رصاص
    accept: [قلم الرصاص]
    note: قلم رصاص (m.)
    category: 11. المدرسة
  - text: eraser
    answer: ممحاة
    note: ممحاة (f.)
    category: 11. المدرسة
  - text: ruler (for measuring)
    answer: مسطرة
    note: مسطرة (f.)
    category: 11. المدرسة
  - text: schoolbag
    answer: حقيبة مدرسية
    accept: [حقيبة, حقيبة المدرسة, محفظة]
    note: حقيبة مدرسية (f.)
    category: 11. المدرسة
  - text: blackboard
    answer: سبورة
    accept: [لوح]
    note: سبورة (f.)
    category: 11. المدرسة
  - text: question
    answer: سؤال
    note: سؤال (m.)
    category: 11. المدرسة
  - text: answer
    answer: جواب
    accept: [إجابة, رد]
    note: جواب (m.)
    category: 11. المدرسة
  - text: exam
    answer: امتحان
    accept: [اختبار]
    note: امتحان (m.)
    category: 11. المدرسة
  - text: word
    answer: كلمة
    note: كلمة (f.)
    category: 11. المدرسة
  - text: page
    answer: صفحة
    note: صفحة (f.)
    category: 11. المدرسة
  - text: dictionary
    answer: قاموس
    accept: [معجم]
    note: قاموس (m.)
    category: 11. المدرسة
  - text: food
    answer: طعام
    accept: [أكل, غذاء]
    note: طعام (m.)
    category: 12. الطعام
  - text: bread
    answer: خبز
    note: خبز (m.)
    category: 12. الطعام
  - text: butter
    answer: زبدة
    accept: [زبد]
    note: زبدة (f.)
    category: 12. الطعام
  - text: cheese
    answer: جبن
    accept: [جبنة]
    note: جبن (m.)
    category: 12. الطعام
  - text: egg
    answer: بيضة
    accept: [بيض]
    note: بيضة (f.)
    category: 12. الطعام
  - text: meat
    answer: لحم
    note: لحم (m.)
    category: 12. الطعام
  - text: chicken
    answer: دجاج
    accept: [دجاجة]
    note: دجاج (m.)
    category: 12. الطعام
  - text: fish
    answer: سمك
    accept: [سمكة]
    note: سمك (m.)
    category: 12. الطعام
  - text: rice
    answer: أرز
    accept: [رز]
    note: أرز (m.)
    category: 12. الطعام
  - text: pasta
    answer: معكرونة
    accept: [مكرونة, باستا]
    note: معكرونة (f.)
    category: 12. الطعام
  - text: soup
    answer: حساء
    accept: [شوربة]
    note: حساء (m.)
    category: 12. الطعام
  - text: salad
    answer: سلطة
    note: سلطة (f.)
    category: 12. الطعام
  - text: sugar
    answer: سكر
    note: سكر (m.)
    category: 12. الطعام
  - text: salt
    answer: ملح
    note: ملح (m.)
    category: 12. الطعام
  - text: pepper (spice)
    answer: فلفل
    accept: [فلفل أسود]
    note: فلفل (m.)
    category: 12. الطعام
  - text: oil
    answer: زيت
    note: زيت (m.)
    category: 12. الطعام
  - text: flour
    answer: دقيق
    accept: [طحين]
    note: دقيق (m.)
    category: 12. الطعام
  - text: cake
    answer: كعكة
    accept: [كعك, كيك, كيكة]
    note: كعكة (f.)
    category: 12. الطعام
  - text: chocolate
    answer: شوكولاتة
    accept: [شوكولاته, شوكولا, شيكولاتة]
    note: شوكولاتة (f.)
    category: 12. الطعام
  - text: ice cream
    answer: آيس كريم
    accept: [بوظة, مثلجات]
    note: آيس كريم (m.)
    category: 12. الطعام
  - text: water
    answer: ماء
    accept: [مياه]
    note: ماء (m.)
    category: 13. الوجبات والمشروبات
  - text: milk
    answer: حليب
    accept: [لبن]
    note: حليب (m.)
    category: 13. الوجبات والمشروبات
  - text: coffee
    answer: قهوة
    note: قهوة (f.)
    category: 13. الوجبات والمشروبات
  - text: tea
    answer: شاي
    note: شاي (m.)
    category: 13. الوجبات والمشروبات
  - text: juice
    answer: عصير
    note: عصير (m.)
    category: 13. الوجبات والمشروبات
  - text: breakfast
    answer: فطور
    accept: [إفطار]
    note: فطور (m.)
    category: 13. الوجبات والمشروبات
  - text: lunch
    answer: غداء
    note: غداء (m.)
    category: 13. الوجبات والمشروبات
  - text: dinner
    answer: عشاء
    note: عشاء (m.)
    category: 13. الوجبات والمشروبات
  - text: restaurant
    answer: مطعم
    note: مطعم (m.)
    category: 13. الوجبات والمشروبات
  - text: menu
    answer: قائمة الطعام
    accept: [قائمة, قائمة طعام, لائحة الطعام]
    note: قائمة الطعام (f.)
    category: 13. الوجبات والمشروبات
  - text: bill (in a restaurant)
    answer: حساب
    accept: [فاتورة]
    note: حساب (m.)
    category: 13. الوجبات والمشروبات
  - text: waiter
    answer: نادل
    accept: [جرسون]
    note: نادل (m.)
    category: 13. الوجبات والمشروبات
  - text: plate
    answer: طبق
    accept: [صحن]
    note: طبق (m.)
    category: 13. الوجبات والمشروبات
  - text: glass (for drinking)
    answer: كأس
    accept: [كوب]
    note: كأس (f.)
    category: 13. الوجبات والمشروبات
  - text: cup
    answer: فنجان
    accept: [كوب]
    note: فنجان (m.)
    category: 13. الوجبات والمشروبات
  - text: bottle
    answer: زجاجة
    accept: [قارورة, قنينة]
    note: زجاجة (f.)
    category: 13. الوجبات والمشروبات
  - text: knife
    answer: سكين
    accept: [سكينة]
    note: سكين (m.)
    category: 13. الوجبات والمشروبات
  - text: fork
    answer: شوكة
    note: شوكة (f.)
    category: 13. الوجبات والمشروبات
  - text: spoon
    answer: ملعقة
    note: ملعقة (f.)
    category: 13. الوجبات والمشروبات
  - text: sandwich
    answer: شطيرة
    accept: [ساندويتش, سندويش, ساندويش, سندويتش]
    note: شطيرة (f.)
    category: 13. الوجبات والمشروبات
  - text: fruit
    answer: فاكهة
    accept: [فواكه, ثمرة]
    note: فاكهة (f.)
    category: 14. الفواكه والخضروات
  - text: vegetable
    answer: خضار
    accept: [خضروات, خضراوات, خضر]
    note: خضار (m.)
    category: 14. الفواكه والخضروات
  - text: apple
    answer: تفاحة
    accept: [تفاح]
    note: تفاحة (f.)
    category: 14. الفواكه والخضروات
  - text: pear
    answer: كمثرى
    accept: [إجاص, إجاصة]
    note: كمثرى (f.)
    category: 14. الفواكه والخضروات
  - text: banana
    answer: موزة
    accept: [موز]
    note: موزة (f.)
    category: 14. الفواكه والخضروات
  - text: strawberry
    answer: فراولة
    accept: [فريز]
    note: فراولة (f.)
    category: 14. الفواكه والخضروات
  - text: grapes
    answer: عنب
    note: عنب (m.)
    category: 14. الفواكه والخضروات
  - text: lemon
    answer: ليمون
    accept: [ليمونة]
    note: ليمون (m.)
    category: 14. الفواكه والخضروات
  - text: peach
    answer: خوخ
    accept: [خوخة, دراق, دراقة]
    note: خوخ (m.)
    category: 14. الفواكه والخضروات
  - text: cherry
    answer: كرز
    accept: [كرزة]
    note: كرز (m.)
    category: 14. الفواكه والخضروات
  - text: watermelon
    answer: بطيخ
    accept: [بطيخة, بطيخ أحمر]
    note: بطيخ (m.)
    category: 14. الفواكه والخضروات
  - text: pineapple
    answer: أناناس
    note: أناناس (m.)
    category: 14. الفواكه والخضروات
  - text: potato
    answer: بطاطس
    accept: [بطاطا]
    note: بطاطس (f.)
    category: 14. الفواكه والخضروات
  - text: tomato
    answer: طماطم
    accept: [بندورة]
    note: طماطم (f.)
    category: 14. الفواكه والخضروات
  - text: carrot
    answer: جزر
    accept: [جزرة]
    note: جزر (m.)
    category: 14. الفواكه والخضروات
  - text: onion
    answer: بصل
    accept: [بصلة]
    note: بصل (m.)
    category: 14. الفواكه والخضروات
  - text: garlic
    answer: ثوم
    note: ثوم (m.)
    category: 14. الفواكه والخضروات
  - text: cucumber
    answer: خيار
    accept: [خيارة]
    note: خيار (m.)
    category: 14. الفواكه والخضروات
  - text: beans
    answer: فاصوليا
    accept: [فاصولياء, فول, لوبيا]
    note: فاصوليا (f.)
    category: 14. الفواكه والخضروات
  - text: lettuce
    answer: خس
    accept: [خسة]
    note: خس (m.)
    category: 14. الفواكه والخضروات
  - text: good
    answer: جيد
    accept: [جيدة, حسن, حسنة, طيب, طيبة]
    category: 15. الصفات الأكثر شيوعا
  - text: bad
    answer: سيئ
    accept: [سيئة, سيء, رديء, رديئة]
    category: 15. الصفات الأكثر شيوعا
  - text: big
    answer: كبير
    accept: [كبيرة]
    category: 15. الصفات الأكثر شيوعا
  - text: small
    answer: صغير
    accept: [صغيرة]
    category: 15. الصفات الأكثر شيوعا
  - text: new
    answer: جديد
    accept: [جديدة]
    category: 15. الصفات الأكثر شيوعا
  - text: old
    answer: قديم
    accept: [قديمة, عجوز, مسن, مسنة, كبير السن, كبيرة السن]
    category: 15. الصفات الأكثر شيوعا
  - text: young
    answer: شاب
    accept: [شابة, صغير, صغيرة, صغير السن, صغيرة السن]
    category: 15. الصفات الأكثر شيوعا
  - text: long
    answer: طويل
    accept: [طويلة]
    category: 15. الصفات الأكثر شيوعا
  - text: short (not long)
    answer: قصير
    accept: [قصيرة]
    category: 15. الصفات الأكثر شيوعا
  - text: hot
    answer: حار
    accept: [حارة, ساخن, ساخنة]
    category: 15. الصفات الأكثر شيوعا
  - text: cold
    answer: بارد
    accept: [باردة]
    category: 15. الصفات الأكثر شيوعا
  - text: easy
    answer: سهل
    accept: [سهلة]
    category: 15. الصفات الأكثر شيوعا
  - text: difficult
    answer: صعب
    accept: [صعبة]
    category: 15. الصفات الأكثر شيوعا
  - text: beautiful
    answer: جميل
    accept: [جميلة]
    category: 15. الصفات الأكثر شيوعا
  - text: ugly
    answer: قبيح
    accept: [قبيحة, بشع, بشعة]
    category: 15. الصفات الأكثر شيوعا
  - text: fast
    answer: سريع
    accept: [سريعة]
    category: 15. الصفات الأكثر شيوعا
  - text: slow
    answer: بطيء
    accept: [بطيئة]
    category: 15. الصفات الأكثر شيوعا
  - text: important
    answer: مهم
    accept: [مهمة, هام, هامة]
    category: 15. الصفات الأكثر شيوعا
  - text: "true"
    answer: صحيح
    accept: [صحيحة, حقيقي, حقيقية, صواب]
    category: 15. الصفات الأكثر شيوعا
  - text: "false"
    answer: خاطئ
    accept: [خاطئة, خطأ, غير صحيح, غير صحيحة]
    category: 15. الصفات الأكثر شيوعا
  - text: who
    answer: من
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: what
    answer: ماذا
    accept: [ما]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: where
    answer: أين
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: when
    answer: متى
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: why
    answer: لماذا
    accept: [لم]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: how
    answer: كيف
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: how much
    answer: كم
    accept: [بكم]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: which
    answer: أي
    accept: [أية]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: and
    answer: و
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: or
    answer: أو
    accept: [أم]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: but
    answer: لكن
    accept: [ولكن]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: with
    answer: مع
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: without
    answer: بدون
    accept: [دون, بلا, من دون, من غير]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: also
    answer: أيضا
    accept: [كذلك]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: very
    answer: جدا
    accept: [للغاية]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: only
    answer: فقط
    accept: [فحسب]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: everything
    answer: كل شيء
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: nothing
    answer: لا شيء
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: something
    answer: شيء ما
    accept: [شيء]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: someone
    answer: شخص ما
    accept: [أحد, أحد ما, أحدهم]
    category: 16. أدوات الاستفهام وكلمات قصيرة
  - text: to eat
    answer: يأكل
    accept: [أكل]
    category: 17. أفعال يومية
  - text: to drink
    answer: يشرب
    accept: [شرب]
    category: 17. أفعال يومية
  - text: to sleep
    answer: ينام
    accept: [نام]
    category: 17. أفعال يومية
  - text: to wake up
    answer: يستيقظ
    accept: [استيقظ, يصحو, صحا]
    category: 17. أفعال يومية
  - text: to get up
    answer: ينهض
    accept: [نهض, يقوم, قام]
    category: 17. أفعال يومية
  - text: to wash
    answer: يغسل
    accept: [غسل, يغتسل, اغتسل]
    category: 17. أفعال يومية
  - text: to get dressed
    answer: يلبس
    accept: [لبس, يرتدي, ارتدى, يرتدي ملابسه, ارتدى ملابسه, يلبس ملابسه, لبس ملابسه]
    category: 17. أفعال يومية
  - text: to cook
    answer: يطبخ
    accept: [طبخ, يطهو, طها]
    category: 17. أفعال يومية
  - text: to clean
    answer: ينظف
    accept: [نظف]
    category: 17. أفعال يومية
  - text: to work
    answer: يعمل
    accept: [عمل, يشتغل, اشتغل]
    category: 17. أفعال يومية
  - text: to play (a game)
    answer: يلعب
    accept: [لعب]
    category: 17. أفعال يومية
  - text: to walk
    answer: يمشي
    accept: [مشى, يسير, سار]
    category: 17. أفعال يومية
  - text: to run
    answer: يركض
    accept: [ركض, يجري, جرى]
    category: 17. أفعال يومية
  - text: to sit down
    answer: يجلس
    accept: [جلس, يقعد, قعد]
    category: 17. أفعال يومية
  - text: to open
    answer: يفتح
    accept: [فتح]
    category: 17. أفعال يومية
  - text: to close
    answer: يغلق
    accept: [أغلق, يقفل, أقفل]
    category: 17. أفعال يومية
  - text: to begin
    answer: يبدأ
    accept: [بدأ, يبتدئ, ابتدأ]
    category: 17. أفعال يومية
  - text: to finish
    answer: ينهي
    accept: [أنهى, ينتهي, انتهى, يكمل, أكمل]
    category: 17. أفعال يومية
  - text: to wait
    answer: ينتظر
    accept: [انتظر]
    category: 17. أفعال يومية
  - text: to rest
    answer: يستريح
    accept: [استراح, يرتاح, ارتاح]
    category: 17. أفعال يومية
  - text: house
    answer: بيت
    accept: [منزل, دار]
    note: بيت (m.)
    category: 18. البيت
  - text: flat (apartment)
    answer: شقة
    note: شقة (f.)
    category: 18. البيت
  - text: bedroom
    answer: غرفة نوم
    accept: [غرفة النوم, حجرة نوم, حجرة النوم]
    note: غرفة نوم (f.)
    category: 18. البيت
  - text: kitchen
    answer: مطبخ
    note: مطبخ (m.)
    category: 18. البيت
  - text: bathroom
    answer: حمام
    note: حمام (m.)
    category: 18. البيت
  - text: living room
    answer: غرفة جلوس
    accept: [غرفة الجلوس, غرفة معيشة, غرفة المعيشة, صالة, صالون]
    note: غرفة جلوس (f.)
    category: 18. البيت
  - text: garden
    answer: حديقة
    accept: [بستان, جنينة]
    note: حديقة (f.)
    category: 18. البيت
  - text: door
    answer: باب
    note: باب (m.)
    category: 18. البيت
  - text: window
    answer: نافذة
    accept: [شباك]
    note: نافذة (f.)
    category: 18. البيت
  - text: wall
    answer: جدار
    accept: [حائط]
    note: جدار (m.)
    category: 18. البيت
  - text: floor (of a room)
    answer: أرضية
    accept: [أرض]
    note: أرضية (f.)
    category: 18. البيت
  - text: roof
    answer: سطح
    accept: [سقف]
    note: سطح (m.)
    category: 18. البيت
  - text: stairs
    answer: درج
    accept: [سلم, سلالم]
    note: درج (m.)
    category: 18. البيت
  - text: table
    answer: طاولة
    accept: [مائدة, منضدة]
    note: طاولة (f.)
    category: 18. البيت
  - text: chair
    answer: كرسي
    note: كرسي (m.)
    category: 18. البيت
  - text: bed
    answer: سرير
    accept: [فراش]
    note: سرير (m.)
    category: 18. البيت
  - text: sofa
    answer: أريكة
    accept: [كنبة]
    note: أريكة (f.)
    category: 18. البيت
  - text: lamp
    answer: مصباح
    accept: [لمبة]
    note: مصباح (m.)
    category: 18. البيت
  - text: key
    answer: مفتاح
    note: مفتاح (m.)
    category: 18. البيت
  - text: mirror
    answer: مرآة
    note: مرآة (f.)
    category: 18. البيت
  - text: telephone
    answer: هاتف
    accept: [تلفون, تليفون]
    note: هاتف (m.)
    category: 19. أشياء يومية
  - text: computer
    answer: حاسوب
    accept: [كمبيوتر, كومبيوتر, حاسب, حاسب آلي]
    note: حاسوب (m.)
    category: 19. أشياء يومية
  - text: television
    answer: تلفاز
    accept: [تلفزيون, تليفزيون]
    note: تلفاز (m.)
    category: 19. أشياء يومية
  - text: fridge
    answer: ثلاجة
    accept: [براد]
    note: ثلاجة (f.)
    category: 19. أشياء يومية
  - text: oven
    answer: فرن
    note: فرن (m.)
    category: 19. أشياء يومية
  - text: shower
    answer: دش
    accept: [دوش]
    note: دش (m.)
    category: 19. أشياء يومية
  - text: soap
    answer: صابون
    accept: [صابونة]
    note: صابون (m.)
    category: 19. أشياء يومية
  - text: towel
    answer: منشفة
    accept: [فوطة]
    note: منشفة (f.)
    category: 19. أشياء يومية
  - text: toothbrush
    answer: فرشاة أسنان
    accept: [فرشاة الأسنان]
    note: فرشاة أسنان (f.)
    category: 19. أشياء يومية
  - text: blanket
    answer: بطانية
    accept: [غطاء]
    note: بطانية (f.)
    category: 19. أشياء يومية
  - text: pillow
    answer: وسادة
    accept: [مخدة]
    note: وسادة (f.)
    category: 19. أشياء يومية
  - text: box
    answer: صندوق
    accept: [علبة]
    note: صندوق (m.)
    category: 19. أشياء يومية
  - text: paper
    answer: ورق
    accept: [ورقة]
    note: ورق (m.)
    category: 19. أشياء يومية
  - text: scissors
    answer: مقص
    note: مقص (m.)
    category: 19. أشياء يومية
  - text: umbrella
    answer: مظلة
    accept: [شمسية]
    note: مظلة (f.)
    category: 19. أشياء يومية
  - text: glasses (spectacles)
    answer: نظارة
    accept: [نظارات]
    note: نظارة (f.)
    category: 19. أشياء يومية
  - text: clock
    answer: ساعة
    accept: [ساعة حائط, ساعة الحائط]
    note: ساعة (f.)
    category: 19. أشياء يومية
  - text: gift
    answer: هدية
    note: هدية (f.)
    category: 19. أشياء يومية
  - text: photo
    answer: صورة
    accept: [صورة فوتوغرافية]
    note: صورة (f.)
    category: 19. أشياء يومية
  - text: newspaper
    answer: جريدة
    accept: [صحيفة]
    note: جريدة (f.)
    category: 19. أشياء يومية
  - text: clothes
    answer: ملابس
    accept: [ثياب, ألبسة, لباس]
    note: ملابس (pl.)
    category: 20. الملابس
  - text: shirt
    answer: قميص
    note: قميص (m.)
    category: 20. الملابس
  - text: T-shirt
    answer: تي شيرت
    accept: [تيشيرت, تيشرت, قميص قصير الأكمام]
    note: تي شيرت (m.)
    category: 20. الملابس
  - text: trousers
    answer: بنطال
    accept: [بنطلون, سروال]
    note: بنطال (m.)
    category: 20. الملابس
  - text: skirt
    answer: تنورة
    note: تنورة (f.)
    category: 20. الملابس
  - text: dress
    answer: فستان
    accept: [ثوب]
    note: فستان (m.)
    category: 20. الملابس
  - text: coat
    answer: معطف
    note: معطف (m.)
    category: 20. الملابس
  - text: jacket
    answer: سترة
    accept: [جاكيت]
    note: سترة (f.)
    category: 20. الملابس
  - text: jumper
    answer: كنزة
    accept: [بلوفر, سترة صوفية]
    note: كنزة (f.)
    category: 20. الملابس
  - text: shoe
    answer: حذاء
    note: حذاء (m.)
    category: 20. الملابس
  - text: sock
    answer: جورب
    note: جورب (m.)
    category: 20. الملابس
  - text: boot
    answer: حذاء طويل
    accept: [جزمة, بوط]
    note: حذاء طويل (m.)
    category: 20. الملابس
  - text: hat
    answer: قبعة
    note: قبعة (f.)
    category: 20. الملابس
  - text: scarf
    answer: وشاح
    accept: [شال, لفاع]
    note: وشاح (m.)
    category: 20. الملابس
  - text: glove
    answer: قفاز
    note: قفاز (m.)
    category: 20. الملابس
  - text: belt
    answer: حزام
    note: حزام (m.)
    category: 20. الملابس
  - text: pocket
    answer: جيب
    note: جيب (m.)
    category: 20. الملابس
  - text: button
    answer: زر
    note: زر (m.)
    category: 20. الملابس
  - text: pyjamas
    answer: بيجامة
    accept: [بيجاما, منامة, ملابس النوم]
    note: بيجامة (f.)
    category: 20. الملابس
  - text: ring (jewellery)
    answer: خاتم
    note: خاتم (m.)
    category: 20. الملابس
  - text: to read
    answer: يقرأ
    accept: [قرأ]
    category: 21. أفعال التعلم
  - text: to write
    answer: يكتب
    accept: [كتب]
    category: 21. أفعال التعلم
  - text: to listen
    answer: يستمع
    accept: [استمع, يستمع إلى, استمع إلى, يصغي, أصغى, ينصت, أنصت]
    category: 21. أفعال التعلم
  - text: to look at
    answer: ينظر
    accept: [نظر, ينظر إلى, نظر إلى]
    category: 21. أفعال التعلم
  - text: to learn
    answer: يتعلم
    accept: [تعلم]
    category: 21. أفعال التعلم
  - text: to teach
    answer: يعلم
    accept: [علم, يدرس, درس]
    category: 21. أفعال التعلم
  - text: to understand
    answer: يفهم
    accept: [فهم]
    category: 21. أفعال التعلم
  - text: to ask (a question)
    answer: يسأل
    accept: [سأل]
    category: 21. أفعال التعلم
  - text: to reply
    answer: يجيب
    accept: [أجاب, يرد, رد, يجاوب, جاوب]
    category: 21. أفعال التعلم
  - text: to repeat
    answer: يكرر
    accept: [كرر, يعيد, أعاد]
    category: 21. أفعال التعلم
  - text: to explain
    answer: يشرح
    accept: [شرح, يفسر, فسر, يوضح, وضح, أوضح]
    category: 21. أفعال التعلم
  - text: to remember
    answer: يتذكر
    accept: [تذكر, يذكر, ذكر]
    category: 21. أفعال التعلم
  - text: to forget
    answer: ينسى
    accept: [نسي]
    category: 21. أفعال التعلم
  - text: to count
    answer: يعد
    accept: [عد, يحصي, أحصى]
    category: 21. أفعال التعلم
  - text: to draw
    answer: يرسم
    accept: [رسم]
    category: 21. أفعال التعلم
  - text: to translate
    answer: يترجم
    accept: [ترجم]
    category: 21. أفعال التعلم
  - text: to help
    answer: يساعد
    accept: [ساعد, يعاون, عاون]
    category: 21. أفعال التعلم
  - text: to choose
    answer: يختار
    accept: [اختار]
    category: 21. أفعال التعلم
  - text: to show
    answer: يعرض
    accept: [عرض, يري, أرى, يظهر, أظهر]
    category: 21. أفعال التعلم
  - text: to study
    answer: يدرس
    accept: [درس, يذاكر, ذاكر]
    category: 21. أفعال التعلم
  - text: city
    answer: مدينة
    note: مدينة (f.)
    category: 22. في المدينة
  - text: village
    answer: قرية
    note: قرية (f.)
    category: 22. في المدينة
  - text: street
    answer: شارع
    note: شارع (m.)
    category: 22. في المدينة
  - text: shop
    answer: متجر
    accept: [دكان, محل]
    note: متجر (m.)
    category: 22. في المدينة
  - text: market
    answer: سوق
    note: سوق (m.)
    category: 22. في المدينة
  - text: supermarket
    answer: سوبرماركت
    accept: [سوبر ماركت]
    note: سوبرماركت (m.)
    category: 22. في المدينة
  - text: bakery
    answer: مخبز
    accept: [مخبزة, فرن]
    note: مخبز (m.)
    category: 22. في المدينة
  - text: bank
    answer: بنك
    accept: [مصرف]
    note: بنك (m.)
    category: 22. في المدينة
  - text: post office
    answer: مكتب بريد
    accept: [مكتب البريد, بريد]
    note: مكتب بريد (m.)
    category: 22. في المدينة
  - text: library
    answer: مكتبة
    note: مكتبة (f.)
    category: 22. في المدينة
  - text: hospital
    answer: مستشفى
    accept: [مشفى]
    note: مستشفى (m.)
    category: 22. في المدينة
  - text: pharmacy
    answer: صيدلية
    note: صيدلية (f.)
    category: 22. في المدينة
  - text: museum
    answer: متحف
    note: متحف (m.)
    category: 22. في المدينة
  - text: cinema
    answer: سينما
    accept: [دار السينما, دار سينما]
    note: سينما (f.)
    category: 22. في المدينة
  - text: park
    answer: حديقة عامة
    accept: [حديقة, منتزه, متنزه]
    note: حديقة عامة (f.)
    category: 22. في المدينة
  - text: bridge
    answer: جسر
    accept: [كوبري]
    note: جسر (m.)
    category: 22. في المدينة
  - text: church
    answer: كنيسة
    note: كنيسة (f.)
    category: 22. في المدينة
  - text: mosque
    answer: مسجد
    accept: [جامع]
    note: مسجد (m.)
    category: 22. في المدينة
  - text: hotel
    answer: فندق
    note: فندق (m.)
    category: 22. في المدينة
  - text: police
    answer: شرطة
    note: شرطة (f.)
    category: 22. في المدينة
  - text: car
    answer: سيارة
    note: سيارة (f.)
    category: 23. السفر
  - text: bus
    answer: حافلة
    accept: [باص, أوتوبيس, أتوبيس]
    note: حافلة (f.)
    category: 23. السفر
  - text: train
    answer: قطار
    note: قطار (m.)
    category: 23. السفر
  - text: plane
    answer: طائرة
    note: طائرة (f.)
    category: 23. السفر
  - text: boat
    answer: قارب
    accept: [مركب, زورق]
    note: قارب (m.)
    category: 23. السفر
  - text: bicycle
    answer: دراجة
    accept: [دراجة هوائية]
    note: دراجة (f.)
    category: 23. السفر
  - text: taxi
    answer: سيارة أجرة
    accept: [تاكسي, سيارة الأجرة]
    note: سيارة أجرة (f.)
    category: 23. السفر
  - text: station
    answer: محطة
    accept: [محطة قطار, محطة القطار]
    note: محطة (f.)
    category: 23. السفر
  - text: airport
    answer: مطار
    note: مطار (m.)
    category: 23. السفر
  - text: ticket
    answer: تذكرة
    note: تذكرة (f.)
    category: 23. السفر
  - text: passport
    answer: جواز سفر
    accept: [جواز السفر, جواز]
    note: جواز سفر (m.)
    category: 23. السفر
  - text: suitcase
    answer: حقيبة سفر
    accept: [حقيبة, حقيبة السفر]
    note: حقيبة سفر (f.)
    category: 23. السفر
  - text: map
    answer: خريطة
    accept: [خارطة]
    note: خريطة (f.)
    category: 23. السفر
  - text: journey
    answer: رحلة
    accept: [سفر]
    note: رحلة (f.)
    category: 23. السفر
  - text: holidays
    answer: عطلة
    accept: [إجازة, عطل, عطلات, إجازات]
    note: عطلة (f.)
    category: 23. السفر
  - text: country
    answer: بلد
    accept: [دولة, بلاد]
    note: بلد (m.)
    category: 23. السفر
  - text: beach
    answer: شاطئ
    note: شاطئ (m.)
    category: 23. السفر
  - text: traffic lights
    answer: إشارة المرور
    accept: [إشارة مرور, إشارات المرور, إشارة ضوئية]
    note: إشارة المرور (f.)
    category: 23. السفر
  - text: border
    answer: حدود
    accept: [حد]
    note: حدود (pl.)
    category: 23. السفر
  - text: tourist (male)
    answer: سائح
    note: سائح (m.)
    category: 23. السفر
  - text: here
    answer: هنا
    category: 24. المكان والزمان
  - text: there
    answer: هناك
    accept: [هنالك]
    category: 24. المكان والزمان
  - text: left (side)
    answer: يسار
    accept: [شمال, يسارا, على اليسار]
    note: يسار (m.)
    category: 24. المكان والزمان
  - text: right (side)
    answer: يمين
    accept: [يمينا, على اليمين]
    note: يمين (m.)
    category: 24. المكان والزمان
  - text: straight ahead
    answer: إلى الأمام
    accept: [مباشرة, إلى الأمام مباشرة, على طول]
    category: 24. المكان والزمان
  - text: near
    answer: قريب
    accept: [قريبة, قرب, قريب من, بالقرب من]
    category: 24. المكان والزمان
  - text: far
    answer: بعيد
    accept: [بعيدة, بعيدا]
    category: 24. المكان والزمان
  - text: under
    answer: تحت
    accept: [أسفل]
    category: 24. المكان والزمان
  - text: behind
    answer: خلف
    accept: [وراء]
    category: 24. المكان والزمان
  - text: between
    answer: بين
    category: 24. المكان والزمان
  - text: inside
    answer: داخل
    accept: [في الداخل, بالداخل]
    category: 24. المكان والزمان
  - text: outside
    answer: خارج
    accept: [في الخارج, بالخارج]
    category: 24. المكان والزمان
  - text: north
    answer: شمال
    note: شمال (m.)
    category: 24. المكان والزمان
  - text: south
    answer: جنوب
    note: جنوب (m.)
    category: 24. المكان والزمان
  - text: east
    answer: شرق
    note: شرق (m.)
    category: 24. المكان والزمان
  - text: west
    answer: غرب
    note: غرب (m.)
    category: 24. المكان والزمان
  - text: now
    answer: الآن
    accept: [حاليا]
    category: 24. المكان والزمان
  - text: always
    answer: دائما
    accept: [دوما]
    category: 24. المكان والزمان
  - text: never
    answer: أبدا
    accept: [مطلقا, قط]
    category: 24. المكان والزمان
  - text: often
    answer: غالبا
    accept: [كثيرا, كثيرا ما, غالبا ما]
    category: 24. المكان والزمان
  - text: sun
    answer: شمس
    note: شمس (f.)
    category: 25. الطقس والطبيعة
  - text: moon
    answer: قمر
    note: قمر (m.)
    category: 25. الطقس والطبيعة
  - text: star
    answer: نجم
    accept: [نجمة]
    note: نجم (m.)
    category: 25. الطقس والطبيعة
  - text: sky
    answer: سماء
    note: سماء (f.)
    category: 25. الطقس والطبيعة
  - text: cloud
    answer: سحابة
    accept: [غيمة, سحاب, غيم]
    note: سحابة (f.)
    category: 25. الطقس والطبيعة
  - text: rain
    answer: مطر
    note: مطر (m.)
    category: 25. الطقس والطبيعة
  - text: snow
    answer: ثلج
    note: ثلج (m.)
    category: 25. الطقس والطبيعة
  - text: wind
    answer: ريح
    accept: [رياح]
    note: ريح (f.)
    category: 25. الطقس والطبيعة
  - text: storm
    answer: عاصفة
    note: عاصفة (f.)
    category: 25. الطقس والطبيعة
  - text: fog
    answer: ضباب
    note: ضباب (m.)
    category: 25. الطقس والطبيعة
  - text: fire
    answer: نار
    accept: [حريق]
    note: نار (f.)
    category: 25. الطقس والطبيعة
  - text: air
    answer: هواء
    note: هواء (m.)
    category: 25. الطقس والطبيعة
  - text: sea
    answer: بحر
    note: بحر (m.)
    category: 25. الطقس والطبيعة
  - text: river
    answer: نهر
    note: نهر (m.)
    category: 25. الطقس والطبيعة
  - text: lake
    answer: بحيرة
    note: بحيرة (f.)
    category: 25. الطقس والطبيعة
  - text: mountain
    answer: جبل
    note: جبل (m.)
    category: 25. الطقس والطبيعة
  - text: forest
    answer: غابة
    note: غابة (f.)
    category: 25. الطقس والطبيعة
  - text: tree
    answer: شجرة
    note: شجرة (f.)
    category: 25. الطقس والطبيعة
  - text: flower
    answer: زهرة
    accept: [وردة]
    note: زهرة (f.)
    category: 25. الطقس والطبيعة
  - text: world
    answer: عالم
    accept: [دنيا]
    note: عالم (m.)
    category: 25. الطقس والطبيعة
  - text: animal
    answer: حيوان
    note: حيوان (m.)
    category: 26. الحيوانات
  - text: dog
    answer: كلب
    note: كلب (m.)
    category: 26. الحيوانات
  - text: cat
    answer: قطة
    accept: [قط, هرة, هر]
    note: قطة (f.)
    category: 26. الحيوانات
  - text: bird
    answer: طائر
    accept: [طير, عصفور]
    note: طائر (m.)
    category: 26. الحيوانات
  - text: horse
    answer: حصان
    accept: [فرس, جواد]
    note: حصان (m.)
    category: 26. الحيوانات
  - text: cow
    answer: بقرة
    note: بقرة (f.)
    category: 26. الحيوانات
  - text: sheep
    answer: خروف
    accept: [شاة, غنم, نعجة]
    note: خروف (m.)
    category: 26. الحيوانات
  - text: goat
    answer: ماعز
    accept: [عنزة, معزة, عنز]
    note: ماعز (m.)
    category: 26. الحيوانات
  - text: pig
    answer: خنزير
    note: خنزير (m.)
    category: 26. الحيوانات
  - text: rabbit
    answer: أرنب
    note: أرنب (m.)
    category: 26. الحيوانات
  - text: mouse
    answer: فأر
    accept: [فأرة]
    note: فأر (m.)
    category: 26. الحيوانات
  - text: duck
    answer: بطة
    accept: [بط]
    note: بطة (f.)
    category: 26. الحيوانات
  - text: donkey
    answer: حمار
    note: حمار (m.)
    category: 26. الحيوانات
  - text: camel
    answer: جمل
    accept: [بعير]
    note: جمل (m.)
    category: 26. الحيوانات
  - text: lion
    answer: أسد
    note: أسد (m.)
    category: 26. الحيوانات
  - text: elephant
    answer: فيل
    note: فيل (m.)
    category: 26. الحيوانات
  - text: bear
    answer: دب
    note: دب (m.)
    category: 26. الحيوانات
  - text: wolf
    answer: ذئب
    note: ذئب (m.)
    category: 26. الحيوانات
  - text: bee
    answer: نحلة
    accept: [نحل]
    note: نحلة (f.)
    category: 26. الحيوانات
  - text: spider
    answer: عنكبوت
    note: عنكبوت (m.)
    category: 26. الحيوانات
  - text: happy
    answer: سعيد
    accept: [سعيدة, مسرور, مسرورة, فرحان, فرحانة, فرح, فرحة]
    category: 27. المشاعر والصحة
  - text: sad
    answer: حزين
    accept: [حزينة]
    category: 27. المشاعر والصحة
  - text: tired
    answer: متعب
    accept: [متعبة, تعبان, تعبانة, تعب, تعبة]
    category: 27. المشاعر والصحة
  - text: angry
    answer: غاضب
    accept: [غاضبة, غضبان, غضبانة, غضبى]
    category: 27. المشاعر والصحة
  - text: ill
    answer: مريض
    accept: [مريضة]
    category: 27. المشاعر والصحة
  - text: strong
    answer: قوي
    accept: [قوية]
    category: 27. المشاعر والصحة
  - text: weak
    answer: ضعيف
    accept: [ضعيفة]
    category: 27. المشاعر والصحة
  - text: kind
    answer: لطيف
    accept: [لطيفة, طيب, طيبة]
    category: 27. المشاعر والصحة
  - text: intelligent
    answer: ذكي
    accept: [ذكية]
    category: 27. المشاعر والصحة
  - text: shy
    answer: خجول
    accept: [خجولة]
    category: 27. المشاعر والصحة
  - text: fear
    answer: خوف
    note: خوف (m.)
    category: 27. المشاعر والصحة
  - text: hunger
    answer: جوع
    note: جوع (m.)
    category: 27. المشاعر والصحة
  - text: thirst
    answer: عطش
    accept: [ظمأ]
    note: عطش (m.)
    category: 27. المشاعر والصحة
  - text: pain
    answer: ألم
    accept: [وجع]
    note: ألم (m.)
    category: 27. المشاعر والصحة
  - text: fever
    answer: حمى
    accept: [حرارة]
    note: حمى (f.)
    category: 27. المشاعر والصحة
  - text: health
    answer: صحة
    note: صحة (f.)
    category: 27. المشاعر والصحة
  - text: medicine (a remedy)
    answer: دواء
    note: دواء (m.)
    category: 27. المشاعر والصحة
  - text: doctor (male)
    answer: طبيب
    accept: [دكتور]
    note: طبيب (m.)
    category: 27. المشاعر والصحة
  - text: to laugh
    answer: يضحك
    accept: [ضحك]
    category: 27. المشاعر والصحة
  - text: to cry
    answer: يبكي
    accept: [بكى]
    category: 27. المشاعر والصحة
  - text: job
    answer: وظيفة
    accept: [عمل, مهنة, شغل]
    note: وظيفة (f.)
    category: 28. العمل والمال
  - text: office
    answer: مكتب
    note: مكتب (m.)
    category: 28. العمل والمال
  - text: money
    answer: مال
    accept: [نقود, فلوس]
    note: مال (m.)
    category: 28. العمل والمال
  - text: price
    answer: سعر
    accept: [ثمن]
    note: سعر (m.)
    category: 28. العمل والمال
  - text: wallet
    answer: محفظة
    accept: [محفظة نقود, حافظة نقود]
    note: محفظة (f.)
    category: 28. العمل والمال
  - text: boss (male)
    answer: مدير
    accept: [رئيس, رب العمل]
    note: مدير (m.)
    category: 28. العمل والمال
  - text: customer (male)
    answer: زبون
    accept: [عميل]
    note: زبون (m.)
    category: 28. العمل والمال
  - text: nurse (female)
    answer: ممرضة
    note: ممرضة (f.)
    category: 28. العمل والمال
  - text: farmer (male)
    answer: فلاح
    accept: [مزارع]
    note: فلاح (m.)
    category: 28. العمل والمال
  - text: driver (male)
    answer: سائق
    note: سائق (m.)
    category: 28. العمل والمال
  - text: engineer (male)
    answer: مهندس
    note: مهندس (m.)
    category: 28. العمل والمال
  - text: lawyer (male)
    answer: محامي
    accept: [محام]
    note: محامي (m.)
    category: 28. العمل والمال
  - text: to buy
    answer: يشتري
    accept: [اشترى]
    category: 28. العمل والمال
  - text: to sell
    answer: يبيع
    accept: [باع]
    category: 28. العمل والمال
  - text: to pay
    answer: يدفع
    accept: [دفع, يسدد, سدد]
    category: 28. العمل والمال
  - text: to cost
    answer: يكلف
    accept: [كلف]
    category: 28. العمل والمال
  - text: expensive
    answer: غالي
    accept: [غال, غالية, مكلف, مكلفة, باهظ, باهظة]
    category: 28. العمل والمال
  - text: cheap
    answer: رخيص
    accept: [رخيصة]
    category: 28. العمل والمال
  - text: rich
    answer: غني
    accept: [غنية, ثري, ثرية]
    category: 28. العمل والمال
  - text: poor
    answer: فقير
    accept: [فقيرة]
    category: 28. العمل والمال
  - text: sport
    answer: رياضة
    note: رياضة (f.)
    category: 29. وقت الفراغ
  - text: football
    answer: كرة القدم
    accept: [كرة قدم]
    note: كرة القدم (f.)
    category: 29. وقت الفراغ
  - text: ball
    answer: كرة
    note: كرة (f.)
    category: 29. وقت الفراغ
  - text: team
    answer: فريق
    note: فريق (m.)
    category: 29. وقت الفراغ
  - text: toy
    answer: لعبة
    note: لعبة (f.)
    category: 29. وقت الفراغ
  - text: music
    answer: موسيقى
    accept: [موسيقا]
    note: موسيقى (f.)
    category: 29. وقت الفراغ
  - text: song
    answer: أغنية
    note: أغنية (f.)
    category: 29. وقت الفراغ
  - text: film
    answer: فيلم
    accept: [فلم]
    note: فيلم (m.)
    category: 29. وقت الفراغ
  - text: party
    answer: حفلة
    accept: [حفل]
    note: حفلة (f.)
    category: 29. وقت الفراغ
  - text: guitar
    answer: غيتار
    accept: [جيتار, قيثارة, قيثار]
    note: غيتار (m.)
    category: 29. وقت الفراغ
  - text: swimming pool
    answer: مسبح
    accept: [حمام سباحة, حمام السباحة, بركة سباحة, حوض سباحة]
    note: مسبح (m.)
    category: 29. وقت الفراغ
  - text: to sing
    answer: يغني
    accept: [غنى]
    category: 29. وقت الفراغ
  - text: to dance
    answer: يرقص
    accept: [رقص]
    category: 29. وقت الفراغ
  - text: to swim
    answer: يسبح
    accept: [سبح, يعوم, عام]
    category: 29. وقت الفراغ
  - text: to jump
    answer: يقفز
    accept: [قفز]
    category: 29. وقت الفراغ
  - text: to win
    answer: يفوز
    accept: [فاز, يربح, ربح, يكسب, كسب]
    category: 29. وقت الفراغ
  - text: to lose
    answer: يخسر
    accept: [خسر, يفقد, فقد]
    category: 29. وقت الفراغ
  - text: to travel
    answer: يسافر
    accept: [سافر]
    category: 29. وقت الفراغ
  - text: to visit
    answer: يزور
    accept: [زار]
    category: 29. وقت الفراغ
  - text: to invite
    answer: يدعو
    accept: [دعا]
    category: 29. وقت الفراغ
  - text: to arrive
    answer: يصل
    accept: [وصل]
    category: 30. المزيد من الأفعال والصفات
  - text: to go out
    answer: يخرج
    accept: [خرج]
    category: 30. المزيد من الأفعال والصفات
  - text: to go in
    answer: يدخل
    accept: [دخل]
    category: 30. المزيد من الأفعال والصفات
  - text: to come back
    answer: يعود
    accept: [عاد, يرجع, رجع]
    category: 30. المزيد من الأفعال والصفات
  - text: to stay
    answer: يبقى
    accept: [بقي, يمكث, مكث, يظل, ظل]
    category: 30. المزيد من الأفعال والصفات
  - text: to bring
    answer: يحضر
    accept: [أحضر, يجلب, جلب]
    category: 30. المزيد من الأفعال والصفات
  - text: to send
    answer: يرسل
    accept: [أرسل, يبعث, بعث]
    category: 30. المزيد من الأفعال والصفات
  - text: to look for
    answer: يبحث عن
    accept: [بحث عن, يبحث, بحث, يفتش عن, فتش عن]
    category: 30. المزيد من الأفعال والصفات
  - text: to use
    answer: يستخدم
    accept: [استخدم, يستعمل, استعمل]
    category: 30. المزيد من الأفعال والصفات
  - text: to change
    answer: يغير
    accept: [غير, يتغير, تغير, يبدل, بدل]
    category: 30. المزيد من الأفعال والصفات
  - text: to fall
    answer: يسقط
    accept: [سقط, يقع, وقع]
    category: 30. المزيد من الأفعال والصفات
  - text: to believe
    answer: يصدق
    accept: [صدق, يعتقد, اعتقد, يؤمن, آمن]
    category: 30. المزيد من الأفعال والصفات
  - text: full
    answer: ممتلئ
    accept: [ممتلئة, مليء, مليئة, مملوء, مملوءة, ملآن]
    category: 30. المزيد من الأفعال والصفات
  - text: empty
    answer: فارغ
    accept: [فارغة, خال, خالي, خالية]
    category: 30. المزيد من الأفعال والصفات
  - text: dirty
    answer: متسخ
    accept: [متسخة, وسخ, وسخة, قذر, قذرة]
    category: 30. المزيد من الأفعال والصفات
  - text: heavy
    answer: ثقيل
    accept: [ثقيلة]
    category: 30. المزيد من الأفعال والصفات
  - text: wet
    answer: مبلل
    accept: [مبللة, مبتل, مبتلة, مبلول, مبلولة, رطب, رطبة]
    category: 30. المزيد من الأفعال والصفات
  - text: dry
    answer: جاف
    accept: [جافة, ناشف, ناشفة, يابس, يابسة]
    category: 30. المزيد من الأفعال والصفات
  - text: dangerous
    answer: خطير
    accept: [خطيرة, خطر, خطرة]
    category: 30. المزيد من الأفعال والصفات
  - text: different
    answer: مختلف
    accept: [مختلفة]
    category: 30. المزيد من الأفعال والصفات
