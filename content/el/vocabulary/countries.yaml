title: "Greek: countries"
description: Names of countries in Greek
language: el
credit: Names from Unicode CLDR, copyright Unicode, Inc., under the Unicode licence; selection, genders and difficulties model-labelled
questions:
  - text: 🇩🇪 Germany
    answer: Γερμανία
    accept: [η Γερμανία]
    note: η Γερμανία
    difficulty: easy
  - text: 🇫🇷 France
    answer: Γαλλία
    accept: [η Γαλλία]
    note: η Γαλλία
    difficulty: easy
  - text: 🇪🇸 Spain
    answer: Ισπανία
    accept: [η Ισπανία]
    note: η Ισπανία
    difficulty: easy
  - text: 🇮🇹 Italy
    answer: Ιταλία
    accept: [η Ιταλία]
    note: η Ιταλία
    difficulty: easy
  - text: 🇬🇧 United Kingdom
    answer: Ηνωμένο Βασίλειο
    accept: [το Ηνωμένο Βασίλειο]
    note: το Ηνωμένο Βασίλειο
    difficulty: easy
  - text: 🇺🇸 United States
    answer: Ηνωμένες Πολιτείες
    accept: [οι Ηνωμένες Πολιτείες]
    note: οι Ηνωμένες Πολιτείες (f. pl.)
    difficulty: easy
  - text: 🇮🇪 Ireland
    answer: Ιρλανδία
    accept: [η Ιρλανδία]
    note: η Ιρλανδία
    difficulty: medium
  - text: 🇳🇱 Netherlands
    answer: Ολλανδία
    accept: [η Ολλανδία]
    note: η Ολλανδία
    difficulty: easy
  - text: 🇧🇪 Belgium
    answer: Βέλγιο
    accept: [το Βέλγιο]
    note: το Βέλγιο
    difficulty: medium
  - text: 🇨🇭 Switzerland
    answer: Ελβετία
    accept: [η Ελβετία]
    note: η Ελβετία
    difficulty: easy
  - text: 🇦🇹 Austria
    answer: Αυστρία
    accept: [η Αυστρία]
    note: η Αυστρία
    difficulty: easy
  - text: 🇸🇪 Sweden
    answer: Σουηδία
    accept: [η Σουηδία]
    note: η Σουηδία
    difficulty: easy
  - text: 🇳🇴 Norway
    answer: Νορβηγία
    accept: [η Νορβηγία]
    note: η Νορβηγία
    difficulty: medium
  - text: 🇩🇰 Denmark
    answer: Δανία
    accept: [η Δανία]
    note: η Δανία
    difficulty: medium
  - text: 🇫🇮 Finland
    answer: Φινλανδία
    accept: [η Φινλανδία]
    note: η Φινλανδία
    difficulty: medium
  - text: 🇮🇸 Iceland
    answer: Ισλανδία
    accept: [η Ισλανδία]
    note: η Ισλανδία
    difficulty: medium
  - text: 🇵🇱 Poland
    answer: Πολωνία
    accept: [η Πολωνία]
    note: η Πολωνία
    difficulty: easy
  - text: 🇭🇺 Hungary
    answer: Ουγγαρία
    accept: [η Ουγγαρία]
    note: η Ουγγαρία
    difficulty: medium
  - text: 🇬🇷 Greece
    answer: Ελλάδα
    accept: [η Ελλάδα]
    note: η Ελλάδα
    difficulty: easy
  - text: 🇭🇷 Croatia
    answer: Κροατία
    accept: [η Κροατία]
    note: η Κροατία
    difficulty: medium
  - text: 🇷🇴 Romania
    answer: Ρουμανία
    accept: [η Ρουμανία]
    note: η Ρουμανία
    difficulty: medium
  - text: 🇨🇿 Czechia
    answer: Τσεχία
    accept: [η Τσεχία]
    note: η Τσεχία
    difficulty: hard
  - text: 🇸🇰 Slovakia
    answer: Σλοβακία
    accept: [η Σλοβακία]
    note: η Σλοβακία
    difficulty: hard
  - text: 🇸🇮 Slovenia
    answer: Σλοβενία
    accept: [η Σλοβενία]
    note: η Σλοβενία
    difficulty: hard
  - text: 🇱🇹 Lithuania
    answer: Λιθουανία
    accept: [η Λιθουανία]
    note: η Λιθουανία
    difficulty: hard
  - text: 🇱🇻 Latvia
    answer: Λετονία
    accept: [η Λετονία]
    note: η Λετονία
    difficulty: hard
  - text: 🇪🇪 Estonia
    answer: Εσθονία
    accept: [η Εσθονία]
    note: η Εσθονία
    difficulty: hard
  - text: 🇱🇺 Luxembourg
    answer: Λουξεμβούργο
    accept: [το Λουξεμβούργο]
    note: το Λουξεμβούργο
    difficulty: hard
  - text: 🇧🇷 Brazil
    answer: Βραζιλία
    accept: [η Βραζιλία]
    note: η Βραζιλία
    difficulty: easy
  - text: 🇲🇽 Mexico
    answer: Μεξικό
    accept: [το Μεξικό]
    note: το Μεξικό
    difficulty: easy
  - text: 🇨🇦 Canada
    answer: Καναδάς
    accept: [ο Καναδάς]
    note: ο Καναδάς
    difficulty: easy
  - text: 🇮🇳 India
    answer: Ινδία
    accept: [η Ινδία]
    note: η Ινδία
    difficulty: easy
  - text: 🇵🇭 Philippines
    answer: Φιλιππίνες
    accept: [οι Φιλιππίνες]
    note: οι Φιλιππίνες (f. pl.)
    difficulty: hard
  - text: 🇰🇷 South Korea
    answer: Νότια Κορέα
    accept: [η Νότια Κορέα]
    note: η Νότια Κορέα
    difficulty: medium
  - text: 🇸🇬 Singapore
    answer: Σιγκαπούρη
    accept: [η Σιγκαπούρη]
    note: η Σιγκαπούρη
    difficulty: hard
  - text: 🇳🇿 New Zealand
    answer: Νέα Ζηλανδία
    accept: [η Νέα Ζηλανδία]
    note: η Νέα Ζηλανδία
    difficulty: medium
  - text: 🇦🇺 Australia
    answer: Αυστραλία
    accept: [η Αυστραλία]
    note: η Αυστραλία
    difficulty: easy
  - text: 🇪🇬 Egypt
    answer: Αίγυπτος
    accept: [η Αίγυπτος]
    note: η Αίγυπτος
    difficulty: easy
  - text: 🇿🇦 South Africa
    answer: Νότια Αφρική
    accept: [η Νότια Αφρική]
    note: η Νότια Αφρική
    difficulty: medium
  - text: 🇲🇦 Morocco
    answer: Μαρόκο
    accept: [το Μαρόκο]
    note: το Μαρόκο
    difficulty: medium
  - text: 🇹🇳 Tunisia
    answer: Τυνησία
    accept: [η Τυνησία]
    note: η Τυνησία
    difficulty: hard
  - text: 🇩🇿 Algeria
    answer: Αλγερία
    accept: [η Αλγερία]
    note: η Αλγερία
    difficulty: hard
  - text: 🇪🇹 Ethiopia
    answer: Αιθιοπία
    accept: [η Αιθιοπία]
    note: η Αιθιοπία
    difficulty: hard
  - text: 🇰🇪 Kenya
    answer: Κένυα
    accept: [η Κένυα]
    note: η Κένυα
    difficulty: medium
  - text: 🇨🇲 Cameroon
    answer: Καμερούν
    accept: [το Καμερούν]
    note: το Καμερούν
    difficulty: hard
  - text: 🇯🇴 Jordan
    answer: Ιορδανία
    accept: [η Ιορδανία]
    note: η Ιορδανία
    difficulty: hard
  - text: 🇩🇴 Dominican Republic
    answer: Δομινικανή Δημοκρατία
    accept: [η Δομινικανή Δημοκρατία]
    note: η Δομινικανή Δημοκρατία
    difficulty: hard
  - text: 🇯🇲 Jamaica
    answer: Τζαμάικα
    accept: [η Τζαμάικα]
    note: η Τζαμάικα
    difficulty: hard
  - text: 🇨🇴 Colombia
    answer: Κολομβία
    accept: [η Κολομβία]
    note: η Κολομβία
    difficulty: medium
  - text: 🇧🇴 Bolivia
    answer: Βολιβία
    accept: [η Βολιβία]
    note: η Βολιβία
    difficulty: hard
  - text: 🇧🇬 Bulgaria
    answer: Βουλγαρία
    accept: [η Βουλγαρία]
    note: η Βουλγαρία
    difficulty: medium
  - text: 🇮🇩 Indonesia
    answer: Ινδονησία
    accept: [η Ινδονησία]
    note: η Ινδονησία
    difficulty: medium
  - text: 🇯🇵 Japan
    answer: Ιαπωνία
    accept: [η Ιαπωνία]
    note: η Ιαπωνία
    difficulty: easy
  - text: 🇹🇭 Thailand
    answer: Ταϊλάνδη
    accept: [η Ταϊλάνδη]
    note: η Ταϊλάνδη
    difficulty: medium
  - text: 🇵🇪 Peru
    answer: Περού
    accept: [το Περού]
    note: το Περού
    difficulty: medium
  - text: 🇸🇦 Saudi Arabia
    answer: Σαουδική Αραβία
    accept: [η Σαουδική Αραβία]
    note: η Σαουδική Αραβία
    difficulty: hard
  - text: 🇪🇨 Ecuador
    answer: Ισημερινός
    accept: [ο Ισημερινός]
    note: ο Ισημερινός
    difficulty: hard
