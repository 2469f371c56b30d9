title: "Hindi: things"
description: Objects, clothes and transport in Hindi
language: hi
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: घर
    note: घर (m.)
    difficulty: easy
  - text: 🏫 school
    answer: स्कूल
    note: स्कूल (m.)
    difficulty: easy
  - text: 🏰 castle
    answer: दुर्ग
    note: दुर्ग (m.)
    difficulty: medium
  - text: ⛪ church
    answer: चर्च
    note: चर्च (m.)
    difficulty: easy
  - text: ⛺ tent
    answer: टेंट
    note: टेंट (m.)
    difficulty: medium
  - text: 🏭 factory
    answer: फ़ैक्टरी
    note: फ़ैक्टरी (f.)
    difficulty: medium
  - text: ⛲ fountain
    answer: फ़व्वारा
    note: फ़व्वारा (m.)
    difficulty: hard
  - text: 🚆 train
    answer: ट्रेन
    note: ट्रेन (f.)
    difficulty: easy
  - text: 🚑 ambulance
    answer: एंबुलेंस
    note: एंबुलेंस (f.)
    difficulty: medium
  - text: 🚒 fire engine
    answer: दमकल
    note: दमकल (f.)
    difficulty: hard
  - text: 🚓 police car
    answer: पुलिस कार
    note: पुलिस कार (f.)
    difficulty: hard
  - text: 🚗 car
    answer: कार
    note: कार (f.)
    difficulty: easy
  - text: 🚜 tractor
    answer: ट्रैक्टर
    note: ट्रैक्टर (m.)
    difficulty: hard
  - text: 🏍️ motorbike
    answer: मोटर साइकिल
    note: मोटर साइकिल (f.)
    difficulty: medium
  - text: 🚲 bicycle
    answer: साइकिल
    note: साइकिल (f.)
    difficulty: easy
  - text: 🛴 kick scooter
    answer: किक स्कूटर
    note: किक स्कूटर (m.)
    difficulty: hard
  - text: 🚊 tram
    answer: ट्राम
    note: ट्राम (f.)
    difficulty: medium
  - text: ⚓ anchor
    answer: एंकर
    note: एंकर (m.)
    difficulty: hard
  - text: ⛵ sailing boat
    answer: नाव
    note: नाव (f.)
    difficulty: hard
  - text: 🚢 ship
    answer: जहाज़
    note: जहाज़ (m.)
    difficulty: easy
  - text: ✈️ aeroplane
    answer: हवाई जहाज़
    note: हवाई जहाज़ (m.)
    difficulty: easy
  - text: 🪂 parachute
    answer: पैराशूट
    note: पैराशूट (m.)
    difficulty: hard
  - text: 🚁 helicopter
    answer: हेलीकॉप्टर
    note: हेलीकॉप्टर (m.)
    difficulty: hard
  - text: 🚀 rocket
    answer: रॉकेट
    note: रॉकेट (m.)
    difficulty: hard
  - text: ⌛ hourglass
    answer: रेतघड़ी
    note: रेतघड़ी (f.)
    difficulty: hard
  - text: ⌚ watch
    answer: घड़ी
    note: घड़ी (f.)
    difficulty: medium
  - text: ☂️ umbrella
    answer: छाता
    note: छाता (m.)
    difficulty: medium
  - text: 🎈 balloon
    answer: गुब्बारा
    note: गुब्बारा (m.)
    difficulty: medium
  - text: 🎁 present (gift)
    answer: उपहार
    note: उपहार (m.)
    difficulty: easy
  - text: 🪁 kite
    answer: पतंग
    note: पतंग (f.)
    difficulty: hard
  - text: 👓 glasses
    answer: चश्मा
    note: चश्मा (m.)
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: धूप का चश्मा
    note: धूप का चश्मा (m.)
    difficulty: medium
  - text: 🧣 scarf
    answer: स्कार्फ़
    note: स्कार्फ़ (m.)
    difficulty: medium
  - text: 🧤 gloves
    answer: दस्ताने
    note: दस्ताने (m. pl.)
    difficulty: medium
  - text: 🧥 coat
    answer: कोट
    note: कोट (m.)
    difficulty: easy
  - text: 🧦 socks
    answer: मोज़े
    note: मोज़े (m. pl.)
    difficulty: easy
  - text: 👗 dress
    answer: ड्रेस
    note: ड्रेस (f.)
    difficulty: easy
  - text: 👜 handbag
    answer: हैंडबैग
    note: हैंडबैग (m.)
    difficulty: medium
  - text: 👑 crown
    answer: मुकुट
    note: मुकुट (m.)
    difficulty: medium
  - text: 💄 lipstick
    answer: लिपस्टिक
    note: लिपस्टिक (f.)
    difficulty: hard
  - text: 🔔 bell
    answer: घंटी
    note: घंटी (f.)
    difficulty: medium
  - text: 🎸 guitar
    answer: गिटार
    note: गिटार (m.)
    difficulty: easy
  - text: 🎺 trumpet
    answer: तुरही
    note: तुरही (f.)
    difficulty: hard
  - text: 🎻 violin
    answer: वायलिन
    note: वायलिन (m.)
    difficulty: medium
  - text: 🥁 drum
    answer: ड्रम
    note: ड्रम (m.)
    difficulty: hard
  - text: ⌨️ keyboard
    answer: कीबोर्ड
    note: कीबोर्ड (m.)
    difficulty: medium
  - text: 🖨️ printer
    answer: प्रिंटर
    note: प्रिंटर (m.)
    difficulty: medium
  - text: 📷 camera
    answer: कैमरा
    note: कैमरा (m.)
    difficulty: easy
  - text: 🕯️ candle
    answer: मोमबत्ती
    note: मोमबत्ती (f.)
    difficulty: medium
  - text: 💡 light bulb
    answer: बल्ब
    note: बल्ब (m.)
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: टॉर्च
    note: टॉर्च (f.)
    difficulty: hard
  - text: 📰 newspaper
    answer: अख़बार
    note: अख़बार (m.)
    difficulty: easy
  - text: ✉️ envelope
    answer: लिफ़ाफ़ा
    note: लिफ़ाफ़ा (m.)
    difficulty: hard
  - text: ✏️ pencil
    answer: पेंसिल
    note: पेंसिल (f.)
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: पेंटब्रश
    note: पेंटब्रश (m.)
    difficulty: hard
  - text: 📏 ruler
    answer: पैमाना
    note: पैमाना (m.)
    difficulty: hard
  - text: ✂️ scissors
    answer: कैंची
    note: कैंची (f.)
    difficulty: medium
  - text: 🔑 key
    answer: चाबी
    note: चाबी (f.)
    difficulty: easy
  - text: 🪛 screwdriver
    answer: स्क्रूड्राइवर
    note: स्क्रूड्राइवर (m.)
    difficulty: hard
  - text: 🪜 ladder
    answer: सीढ़ी
    note: सीढ़ी (f.)
    difficulty: hard
  - text: 🚪 door
    answer: दरवाज़ा
    note: दरवाज़ा (m.)
    difficulty: easy
  - text: 🪞 mirror
    answer: आईना
    note: आईना (m.)
    difficulty: medium
  - text: 🪟 window
    answer: खिड़की
    note: खिड़की (f.)
    difficulty: easy
  - text: 🛏️ bed
    answer: बिस्तर
    note: बिस्तर (m.)
    difficulty: easy
  - text: 🪑 chair
    answer: कुर्सी
    note: कुर्सी (f.)
    difficulty: easy
  - text: 🛁 bathtub
    answer: बाथ टब
    note: बाथ टब (m.)
    difficulty: hard
  - text: 🧹 broom
    answer: झाड़ू
    note: झाड़ू (f.)
    difficulty: hard
  - text: 🧺 basket
    answer: टोकरी
    note: टोकरी (f.)
    difficulty: medium
  - text: 🪣 bucket
    answer: बाल्टी
    note: बाल्टी (f.)
    difficulty: hard
  - text: 🧼 soap
    answer: साबुन
    note: साबुन (m.)
    difficulty: easy
  - text: 🪥 toothbrush
    answer: टूथब्रश
    note: टूथब्रश (m.)
    difficulty: medium
  - text: 🧽 sponge
    answer: स्पंज
    note: स्पंज (m.)
    difficulty: hard
  - text: 🪙 coin
    answer: सिक्का
    note: सिक्का (m.)
    difficulty: medium
  - text: 🧭 compass
    answer: दिशासूचक
    note: दिशासूचक (m.)
    difficulty: hard
  - text: 🚌 bus
    answer: बस
    note: बस (f.)
    difficulty: easy
  - text: 🛞 wheel
    answer: पहिया
    note: पहिया (m.)
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: टाई
    note: टाई (f.)
    difficulty: medium
  - text: 👖 jeans
    answer: जींस
    note: जींस (f.)
    difficulty: medium
  - text: 💍 ring
    answer: अंगूठी
    note: अंगूठी (f.)
    difficulty: easy
  - text: 📚 books
    answer: किताबें
    note: किताबें (f. pl.)
    difficulty: easy
  - text: 🔨 hammer
    answer: हथौड़ा
    note: हथौड़ा (m.)
    difficulty: medium
  - text: 🧲 magnet
    answer: चुंबक
    note: चुंबक (m.)
    difficulty: hard
  - text: 🚚 lorry
    answer: ट्रक
    note: ट्रक (m.)
    difficulty: easy
  - text: 🎒 rucksack
    answer: बस्ता
    note: बस्ता (m.)
    difficulty: medium
