title: Countries
description: Name the country from its landscapes, landmarks, food and flag
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: The Eiffel Tower rises above its capital
    answer: France
    difficulty: easy
  - text: Boot-shaped home of the Colosseum
    answer: Italy
    difficulty: easy
  - text: The Great Sphinx keeps watch beside its pyramids
    answer: Egypt
    difficulty: easy
  - text: Cherry blossom frames its snow-capped Mount Fuji
    answer: Japan
    difficulty: easy
  - text: Home of Uluru and the Great Barrier Reef
    answer: Australia
    difficulty: easy
  - text: Flies a red maple leaf on its flag
    answer: Canada
    difficulty: easy
  - text: Sugarloaf Mountain looks down on its Copacabana beach
    answer: Brazil
    difficulty: easy
  - text: Its Great Wall winds over the hills for thousands of kilometres
    answer: China
    difficulty: easy
  - text: The white marble Taj Mahal stands beside one of its rivers
    answer: India
    difficulty: easy
  - text: Land of tacos and the stepped pyramid of Chichén Itzá
    answer: Mexico
    difficulty: easy
  - text: Home of paella and the soaring Sagrada Família
    answer: Spain
    difficulty: easy
  - text: The Parthenon crowns a rocky hill in its capital
    answer: Greece
    difficulty: easy
  - text: Home of the Black Forest and the Brandenburg Gate
    answer: Germany
    difficulty: easy
  - text: Home of the Grand Canyon, with fifty stars on its flag
    answer: United States
    difficulty: easy
  - text: Home of Big Ben, Loch Ness and Stonehenge
    answer: United Kingdom
    difficulty: easy
  - text: Low, flat country of tulip fields, windmills and Gouda cheese
    answer: Netherlands
    difficulty: easy
  - text: Alpine country whose square red flag bears a white cross
    answer: Switzerland
    difficulty: easy
  - text: Home of Milford Sound and the geysers of Rotorua
    answer: New Zealand
    difficulty: easy
  - text: The Cliffs of Moher and the Blarney Stone are found here
    answer: Ireland
    difficulty: easy
  - text: Machu Picchu perches high in its mountains
    answer: Peru
    difficulty: easy
  - text: Ships sail between the cliffs of its Geirangerfjord
    answer: Norway
    difficulty: easy
  - text: Land of meatballs and lingonberries, with a yellow cross on a blue flag
    answer: Sweden
    difficulty: easy
  - text: Home of the Blue Lagoon and the hot spring that gave geysers their name
    answer: Iceland
    difficulty: easy
  - text: Lake Baikal and the onion domes of St Basil's are found here
    answer: Russia
    difficulty: easy
  - text: Flat-topped Table Mountain overlooks one of its great harbours
    answer: South Africa
    difficulty: easy
  - text: Wildebeest thunder across its Maasai Mara
    answer: Kenya
    difficulty: easy
  - text: Land of the Pampas and the Perito Moreno Glacier
    answer: Argentina
    difficulty: easy
  - text: Yellow trams and custard tarts are favourites in its capital, Lisbon
    answer: Portugal
    difficulty: easy
  - text: Known for waffles, chocolates and the canals of Bruges
    answer: Belgium
    difficulty: easy
  - text: The Little Mermaid sits on a rock in its capital's harbour
    answer: Denmark
    difficulty: easy
  - text: Home of tom yum soup and the floating markets near Bangkok
    answer: Thailand
    difficulty: easy
  - text: Caribbean home of jerk chicken, with a black, green and gold flag
    answer: Jamaica
    difficulty: easy
  - text: Great island of wild lemurs and the Avenue of the Baobabs
    answer: Madagascar
    difficulty: easy
  - text: Known for lakes and saunas, with a blue cross on a white flag
    answer: Finland
    difficulty: easy
  - text: Home of Sachertorte and the rooftops of Salzburg
    answer: Austria
    difficulty: easy
  - text: Serves pierogi in the shadow of Kraków's Wawel Castle
    answer: Poland
    difficulty: easy
  - text: The spice stalls of Marrakesh lie near its Atlas Mountains
    answer: Morocco
    difficulty: easy
  - text: Long, thin land stretching from the Atacama Desert to Patagonia
    answer: Chile
    difficulty: easy
  - text: Home of Jeju Island and the palaces of Seoul
    answer: South Korea
    difficulty: easy
  - text: Island city state where the Merlion spouts water into the bay
    answer: Singapore
    difficulty: easy
  - text: Himalayan land whose flag is shaped like two stacked pennants
    answer: Nepal
    difficulty: medium
  - text: Land of pho and the limestone islands of Ha Long Bay
    answer: Vietnam
    difficulty: medium
  - text: The towers of Angkor Wat appear on its flag
    answer: Cambodia
    difficulty: medium
  - text: The rose-red city of Petra is carved into its cliffs
    answer: Jordan
    difficulty: medium
  - text: Home of Kilimanjaro and the Ngorongoro Crater
    answer: Tanzania
    difficulty: medium
  - text: Its thousands of islands include Java and Bali
    answer: Indonesia
    difficulty: medium
  - text: A skybridge links its Petronas Twin Towers
    answer: Malaysia
    difficulty: medium
  - text: The Chocolate Hills of Bohol rise on one of its 7,000 or so islands
    answer: Philippines
    difficulty: medium
  - text: Felt tents dot its steppes between Ulaanbaatar and the Gobi Desert
    answer: Mongolia
    difficulty: medium
  - text: Land of goulash, paprika and Lake Balaton
    answer: Hungary
    difficulty: medium
  - text: Home of the Plitvice Lakes and the walls of Dubrovnik
    answer: Croatia
    difficulty: medium
  - text: Bran Castle stands among the hills of its Transylvania region
    answer: Romania
    difficulty: medium
  - text: The Galápagos Islands lie far off its Pacific coast
    answer: Ecuador
    difficulty: medium
  - text: Coffee-growing land with the walled Caribbean port of Cartagena
    answer: Colombia
    difficulty: medium
  - text: Angel Falls plunges from one of its table-top mountains
    answer: Venezuela
    difficulty: medium
  - text: Rain turns its Uyuni salt flat into a giant mirror
    answer: Bolivia
    difficulty: medium
  - text: Its canal lifts ships through locks between two oceans
    answer: Panama
    difficulty: medium
  - text: Home of Arenal volcano and the cloud forest of Monteverde
    answer: Costa Rica
    difficulty: medium
  - text: Bright vintage cars cruise along its seafront in Havana
    answer: Cuba
    difficulty: medium
  - text: Land of injera bread and the rock-cut churches of Lalibela
    answer: Ethiopia
    difficulty: medium
  - text: Home of Zuma Rock and Lagos, with a green, white and green flag
    answer: Nigeria
    difficulty: medium
  - text: Home of Lake Volta, with a black star on its flag
    answer: Ghana
    difficulty: medium
  - text: Teardrop-shaped island of tea gardens and the rock of Sigiriya
    answer: Sri Lanka
    difficulty: medium
  - text: Home of Lahore's Badshahi Mosque, with a green and white flag
    answer: Pakistan
    difficulty: medium
  - text: River delta land whose flag is a red disc on green
    answer: Bangladesh
    difficulty: medium
  - text: A green cedar tree stands in the middle of its flag
    answer: Lebanon
    difficulty: medium
  - text: Desert kingdom with the rock-cut monuments of Hegra and the city of Riyadh
    answer: Saudi Arabia
    difficulty: medium
  - text: The Burj Khalifa towers over its palm-shaped islands
    answer: United Arab Emirates
    difficulty: medium
  - text: The columns of ancient Persepolis stand on its high plateau
    answer: Iran
    difficulty: medium
  - text: Tiny Riviera state where yachts moor below Monte Carlo
    answer: Monaco
    difficulty: medium
  - text: Tiny state that holds the Sistine Chapel
    answer: Vatican City
    difficulty: medium
  - text: Mediterranean state that includes Gozo and the harbours of Valletta
    answer: Malta
    difficulty: medium
  - text: Pacific nation whose two main islands are Viti Levu and Vanua Levu
    answer: Fiji
    difficulty: medium
  - text: Low coral atolls in the Indian Ocean, with Malé as their capital
    answer: Maldives
    difficulty: medium
  - text: Caribbean island with a black trident on its flag
    answer: Barbados
    difficulty: medium
  - text: Pigs swim off its Exuma islands, a boat ride from Nassau
    answer: Bahamas
    difficulty: medium
  - text: Land of fiery harissa and the ruins of Carthage
    answer: Tunisia
    difficulty: medium
  - text: Home of Rila Monastery and the Rose Valley of Kazanlak
    answer: Bulgaria
    difficulty: medium
  - text: Land of sunflower fields whose flag is a blue band above a yellow one
    answer: Ukraine
    difficulty: medium
  - text: Shares Victoria Falls and shows a carved soapstone bird on its flag
    answer: Zimbabwe
    difficulty: medium
  - text: A white thunder dragon stretches across its flag
    answer: Bhutan
    difficulty: hard
  - text: Home of the towering red dunes of Sossusvlei
    answer: Namibia
    difficulty: hard
  - text: The Okavango Delta spreads out into its Kalahari sands
    answer: Botswana
    difficulty: hard
  - text: The blue-tiled domes of Samarkand gleam on its stretch of the Silk Road
    answer: Uzbekistan
    difficulty: hard
  - text: A golden eagle soars beneath the sun on its sky-blue flag
    answer: Kazakhstan
    difficulty: hard
  - text: Home of Lake Issyk-Kul, with the crown of a yurt on its flag
    answer: Kyrgyzstan
    difficulty: hard
  - text: A church stands on a tiny island in its Lake Bled
    answer: Slovenia
    difficulty: hard
  - text: Baltic land whose flag has bands of blue, black and white
    answer: Estonia
    difficulty: hard
  - text: Small Alpine principality watched over by Vaduz Castle
    answer: Liechtenstein
    difficulty: hard
  - text: Tiny principality of ski slopes high in the Pyrenees
    answer: Andorra
    difficulty: hard
  - text: Three towers crown its Mount Titano, with Italy on every side
    answer: San Marino
    difficulty: hard
  - text: Mountain kingdom with a traditional straw hat on its flag
    answer: Lesotho
    difficulty: hard
  - text: Island home of the coco de mer, the largest seed in the world
    answer: Seychelles
    difficulty: hard
  - text: Indian Ocean island where the dodo once lived
    answer: Mauritius
    difficulty: hard
  - text: A golden bird of paradise flies across its red and black flag
    answer: Papua New Guinea
    difficulty: hard
  - text: The Maya temples of Tikal rise above its rainforest
    answer: Guatemala
    difficulty: hard
  - text: The Great Blue Hole lies among the reefs off its Caribbean coast
    answer: Belize
    difficulty: hard
  - text: Landlocked South American country whose flag differs front and back
    answer: Paraguay
    difficulty: hard
  - text: A grey crowned crane stands in the middle of its flag
    answer: Uganda
    difficulty: hard
  - text: Home of Timbuktu and the great mud-brick mosque of Djenné
    answer: Mali
    difficulty: hard
