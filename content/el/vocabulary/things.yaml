title: "Greek: things"
description: Objects, clothes and transport in Greek
language: el
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🏠 house
    answer: σπίτι
    accept: [το σπίτι]
    note: το σπίτι
    difficulty: easy
  - text: 🏫 school
    answer: σχολείο
    accept: [το σχολείο]
    note: το σχολείο
    difficulty: easy
  - text: 🏰 castle
    answer: κάστρο
    accept: [το κάστρο]
    note: το κάστρο
    difficulty: medium
  - text: ⛪ church
    answer: εκκλησία
    accept: [η εκκλησία]
    note: η εκκλησία
    difficulty: easy
  - text: ⛺ tent
    answer: σκηνή
    accept: [η σκηνή]
    note: η σκηνή
    difficulty: medium
  - text: 🏭 factory
    answer: εργοστάσιο
    accept: [το εργοστάσιο]
    note: το εργοστάσιο
    difficulty: medium
  - text: ⛲ fountain
    answer: σιντριβάνι
    accept: [το σιντριβάνι]
    note: το σιντριβάνι
    difficulty: hard
  - text: 🚆 train
    answer: τρένο
    accept: [το τρένο]
    note: το τρένο
    difficulty: easy
  - text: 🚑 ambulance
    answer: ασθενοφόρο
    accept: [το ασθενοφόρο]
    note: το ασθενοφόρο
    difficulty: medium
  - text: 🚒 fire engine
    answer: πυροσβεστικό
    accept: [το πυροσβεστικό]
    note: το πυροσβεστικό
    difficulty: hard
  - text: 🚓 police car
    answer: περιπολικό
    accept: [το περιπολικό]
    note: το περιπολικό
    difficulty: hard
  - text: 🚗 car
    answer: αυτοκίνητο
    accept: [το αυτοκίνητο]
    note: το αυτοκίνητο
    difficulty: easy
  - text: 🚜 tractor
    answer: τρακτέρ
    accept: [το τρακτέρ]
    note: το τρακτέρ
    difficulty: hard
  - text: 🏍️ motorbike
    answer: μοτοσικλέτα
    accept: [η μοτοσικλέτα]
    note: η μοτοσικλέτα
    difficulty: medium
  - text: 🚲 bicycle
    answer: ποδήλατο
    accept: [το ποδήλατο]
    note: το ποδήλατο
    difficulty: easy
  - text: 🛴 kick scooter
    answer: πατίνι
    accept: [το πατίνι]
    note: το πατίνι
    difficulty: hard
  - text: 🚊 tram
    answer: τραμ
    accept: [το τραμ]
    note: το τραμ
    difficulty: medium
  - text: ⚓ anchor
    answer: άγκυρα
    accept: [η άγκυρα]
    note: η άγκυρα
    difficulty: hard
  - text: ⛵ sailing boat
    answer: ιστιοφόρο
    accept: [το ιστιοφόρο]
    note: το ιστιοφόρο
    difficulty: hard
  - text: 🚢 ship
    answer: πλοίο
    accept: [το πλοίο]
    note: το πλοίο
    difficulty: easy
  - text: ✈️ aeroplane
    answer: αεροπλάνο
    accept: [το αεροπλάνο]
    note: το αεροπλάνο
    difficulty: easy
  - text: 🪂 parachute
    answer: αλεξίπτωτο
    accept: [το αλεξίπτωτο]
    note: το αλεξίπτωτο
    difficulty: hard
  - text: 🚁 helicopter
    answer: ελικόπτερο
    accept: [το ελικόπτερο]
    note: το ελικόπτερο
    difficulty: hard
  - text: 🚀 rocket
    answer: πύραυλος
    accept: [ο πύραυλος]
    note: ο πύραυλος
    difficulty: hard
  - text: ⌛ hourglass
    answer: κλεψύδρα
    accept: [η κλεψύδρα]
    note: η κλεψύδρα
    difficulty: hard
  - text: ⌚ watch
    answer: ρολόι
    accept: [το ρολόι]
    note: το ρολόι
    difficulty: medium
  - text: ⏰ alarm clock
    answer: ξυπνητήρι
    accept: [το ξυπνητήρι]
    note: το ξυπνητήρι
    difficulty: medium
  - text: ☂️ umbrella
    answer: ομπρέλα
    accept: [η ομπρέλα]
    note: η ομπρέλα
    difficulty: medium
  - text: 🎈 balloon
    answer: μπαλόνι
    accept: [το μπαλόνι]
    note: το μπαλόνι
    difficulty: medium
  - text: 🎁 present (gift)
    answer: δώρο
    accept: [το δώρο]
    note: το δώρο
    difficulty: easy
  - text: 🪁 kite
    answer: χαρταετός
    accept: [ο χαρταετός]
    note: ο χαρταετός
    difficulty: hard
  - text: 👓 glasses
    answer: γυαλιά
    accept: [τα γυαλιά]
    note: τα γυαλιά
    difficulty: easy
  - text: 🕶️ sunglasses
    answer: γυαλιά ηλίου
    accept: [τα γυαλιά ηλίου]
    note: τα γυαλιά ηλίου
    difficulty: medium
  - text: 🧣 scarf
    answer: κασκόλ
    accept: [το κασκόλ]
    note: το κασκόλ
    difficulty: medium
  - text: 🧤 gloves
    answer: γάντια
    accept: [τα γάντια]
    note: τα γάντια
    difficulty: medium
  - text: 🧥 coat
    answer: παλτό
    accept: [το παλτό]
    note: το παλτό
    difficulty: easy
  - text: 🧦 socks
    answer: κάλτσες
    accept: [οι κάλτσες]
    note: οι κάλτσες (f. pl.)
    difficulty: easy
  - text: 👗 dress
    answer: φόρεμα
    accept: [το φόρεμα]
    note: το φόρεμα
    difficulty: easy
  - text: 👜 handbag
    answer: τσάντα
    accept: [η τσάντα]
    note: η τσάντα
    difficulty: medium
  - text: 👑 crown
    answer: στέμμα
    accept: [το στέμμα]
    note: το στέμμα
    difficulty: medium
  - text: 💄 lipstick
    answer: κραγιόν
    accept: [το κραγιόν]
    note: το κραγιόν
    difficulty: hard
  - text: 🔔 bell
    answer: κουδούνι
    accept: [το κουδούνι]
    note: το κουδούνι
    difficulty: medium
  - text: 🎸 guitar
    answer: κιθάρα
    accept: [η κιθάρα]
    note: η κιθάρα
    difficulty: easy
  - text: 🎺 trumpet
    answer: τρομπέτα
    accept: [η τρομπέτα]
    note: η τρομπέτα
    difficulty: hard
  - text: 🎻 violin
    answer: βιολί
    accept: [το βιολί]
    note: το βιολί
    difficulty: medium
  - text: 🥁 drum
    answer: τύμπανο
    accept: [το τύμπανο]
    note: το τύμπανο
    difficulty: hard
  - text: ⌨️ keyboard
    answer: πληκτρολόγιο
    accept: [το πληκτρολόγιο]
    note: το πληκτρολόγιο
    difficulty: medium
  - text: 🖨️ printer
    answer: εκτυπωτής
    accept: [ο εκτυπωτής]
    note: ο εκτυπωτής
    difficulty: medium
  - text: 📷 camera
    answer: φωτογραφική μηχανή
    accept: [η φωτογραφική μηχανή]
    note: η φωτογραφική μηχανή
    difficulty: easy
  - text: 🕯️ candle
    answer: κερί
    accept: [το κερί]
    note: το κερί
    difficulty: medium
  - text: 💡 light bulb
    answer: λαμπτήρας
    accept: [ο λαμπτήρας]
    note: ο λαμπτήρας
    difficulty: hard
  - text: 🔦 torch (flashlight)
    answer: φακός
    accept: [ο φακός]
    note: ο φακός
    difficulty: hard
  - text: 📰 newspaper
    answer: εφημερίδα
    accept: [η εφημερίδα]
    note: η εφημερίδα
    difficulty: easy
  - text: ✉️ envelope
    answer: φάκελος
    accept: [ο φάκελος]
    note: ο φάκελος
    difficulty: hard
  - text: ✏️ pencil
    answer: μολύβι
    accept: [το μολύβι]
    note: το μολύβι
    difficulty: easy
  - text: 🖌️ paintbrush
    answer: πινέλο
    accept: [το πινέλο]
    note: το πινέλο
    difficulty: hard
  - text: 📎 paperclip
    answer: συνδετήρας
    accept: [ο συνδετήρας]
    note: ο συνδετήρας
    difficulty: hard
  - text: 📏 ruler
    answer: χάρακας
    accept: [ο χάρακας]
    note: ο χάρακας
    difficulty: hard
  - text: ✂️ scissors
    answer: ψαλίδι
    accept: [το ψαλίδι]
    note: το ψαλίδι
    difficulty: medium
  - text: 🔑 key
    answer: κλειδί
    accept: [το κλειδί]
    note: το κλειδί
    difficulty: easy
  - text: 🪛 screwdriver
    answer: κατσαβίδι
    accept: [το κατσαβίδι]
    note: το κατσαβίδι
    difficulty: hard
  - text: 🪜 ladder
    answer: σκάλα
    accept: [η σκάλα]
    note: η σκάλα
    difficulty: hard
  - text: 🚪 door
    answer: πόρτα
    accept: [η πόρτα]
    note: η πόρτα
    difficulty: easy
  - text: 🪞 mirror
    answer: καθρέφτης
    accept: [ο καθρέφτης]
    note: ο καθρέφτης
    difficulty: medium
  - text: 🪟 window
    answer: παράθυρο
    accept: [το παράθυρο]
    note: το παράθυρο
    difficulty: easy
  - text: 🛏️ bed
    answer: κρεβάτι
    accept: [το κρεβάτι]
    note: το κρεβάτι
    difficulty: easy
  - text: 🪑 chair
    answer: καρέκλα
    accept: [η καρέκλα]
    note: η καρέκλα
    difficulty: easy
  - text: 🚿 shower
    answer: ντους
    accept: [το ντους]
    note: το ντους
    difficulty: easy
  - text: 🛁 bathtub
    answer: μπανιέρα
    accept: [η μπανιέρα]
    note: η μπανιέρα
    difficulty: hard
  - text: 🧹 broom
    answer: σκούπα
    accept: [η σκούπα]
    note: η σκούπα
    difficulty: hard
  - text: 🧺 basket
    answer: καλάθι
    accept: [το καλάθι]
    note: το καλάθι
    difficulty: medium
  - text: 🪣 bucket
    answer: κουβάς
    accept: [ο κουβάς]
    note: ο κουβάς
    difficulty: hard
  - text: 🧼 soap
    answer: σαπούνι
    accept: [το σαπούνι]
    note: το σαπούνι
    difficulty: easy
  - text: 🪥 toothbrush
    answer: οδοντόβουρτσα
    accept: [η οδοντόβουρτσα]
    note: η οδοντόβουρτσα
    difficulty: medium
  - text: 🧽 sponge
    answer: σφουγγάρι
    accept: [το σφουγγάρι]
    note: το σφουγγάρι
    difficulty: hard
  - text: 🪙 coin
    answer: κέρμα
    accept: [το κέρμα]
    note: το κέρμα
    difficulty: medium
  - text: 🧭 compass
    answer: πυξίδα
    accept: [η πυξίδα]
    note: η πυξίδα
    difficulty: hard
  - text: 🚌 bus
    answer: λεωφορείο
    accept: [το λεωφορείο]
    note: το λεωφορείο
    difficulty: easy
  - text: 🛞 wheel
    answer: ρόδα
    accept: [η ρόδα]
    note: η ρόδα
    difficulty: medium
  - text: 👔 tie (clothing)
    answer: γραβάτα
    accept: [η γραβάτα]
    note: η γραβάτα
    difficulty: medium
  - text: 👕 T-shirt
    answer: μπλουζάκι
    accept: [το μπλουζάκι]
    note: το μπλουζάκι
    difficulty: easy
  - text: 👖 jeans
    answer: τζιν παντελόνι
    accept: [το τζιν παντελόνι]
    note: το τζιν παντελόνι
    difficulty: medium
  - text: 💍 ring
    answer: δαχτυλίδι
    accept: [το δαχτυλίδι]
    note: το δαχτυλίδι
    difficulty: easy
  - text: 📚 books
    answer: βιβλία
    accept: [τα βιβλία]
    note: τα βιβλία
    difficulty: easy
  - text: 🔨 hammer
    answer: σφυρί
    accept: [το σφυρί]
    note: το σφυρί
    difficulty: medium
  - text: 🧲 magnet
    answer: μαγνήτης
    accept: [ο μαγνήτης]
    note: ο μαγνήτης
    difficulty: hard
  - text: 🚚 lorry
    answer: φορτηγό
    accept: [το φορτηγό]
    note: το φορτηγό
    difficulty: easy
  - text: 🎒 rucksack
    answer: σχολική τσάντα
    accept: [η σχολική τσάντα]
    note: η σχολική τσάντα
    difficulty: medium
