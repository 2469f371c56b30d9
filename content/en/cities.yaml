title: Cities and landmarks
description: Famous places and the sights to see there
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Capital on the Thames with red buses and black cabs
    answer: London
    difficulty: easy
  - text: Capital on the Seine, called the City of Light
    answer: Paris
    difficulty: easy
  - text: Eternal City that was not built in a day
    answer: Rome
    difficulty: easy
  - text: The Big Apple
    answer: New York
    difficulty: easy
  - text: Japanese capital, once called Edo
    answer: Tokyo
    difficulty: easy
  - text: Australian city whose opera house has a roof like sails
    answer: Sydney
    difficulty: easy
  - text: Italian city with canals for streets
    answer: Venice
    difficulty: easy
  - text: Greek capital that held the first modern Olympics
    answer: Athens
    difficulty: easy
  - text: Egyptian capital on the Nile
    answer: Cairo
    difficulty: easy
  - text: German capital whose wall opened in 1989
    answer: Berlin
    difficulty: easy
  - text: Spanish capital and home of the Prado
    answer: Madrid
    difficulty: easy
  - text: Dutch capital of bikes and canals
    answer: Amsterdam
    difficulty: easy
  - text: Irish capital on the Liffey
    answer: Dublin
    difficulty: easy
  - text: Scottish capital with a castle on an old volcano
    answer: Edinburgh
    difficulty: easy
  - text: Chinese capital that hosted the Olympics in 2008 and 2022
    answer: Beijing
    difficulty: easy
  - text: Capital where onion domes overlook Red Square
    answer: Moscow
    difficulty: easy
  - text: Californian city that is home to Hollywood
    answer: Los Angeles
    difficulty: easy
  - text: Hilly Californian city of fog and cable cars
    answer: San Francisco
    difficulty: easy
  - text: Carnival city below Sugarloaf Mountain
    answer: Rio de Janeiro
    difficulty: easy
  - text: Catalan city full of buildings by Gaudí
    answer: Barcelona
    difficulty: easy
  - text: Home city of the Beatles
    answer: Liverpool
    difficulty: easy
  - text: Gulf city where the Burj Khalifa stands
    answer: Dubai
    difficulty: easy
  - text: Canadian city beneath the CN Tower
    answer: Toronto
    difficulty: easy
  - text: Welsh capital on the River Taff
    answer: Cardiff
    difficulty: easy
  - text: English university city of dreaming spires
    answer: Oxford
    difficulty: easy
  - text: Iron giant built for the Paris fair of 1889
    answer: Eiffel Tower
    difficulty: easy
  - text: Great bell that bongs the hours at Westminster
    answer: Big Ben
    difficulty: easy
  - text: Green lady who holds a torch over New York Harbour
    answer: Statue of Liberty
    difficulty: easy
  - text: White marble monument to love at Agra
    answer: Taj Mahal
    difficulty: easy
  - text: Prehistoric ring of huge rocks on Salisbury Plain
    answer: Stonehenge
    difficulty: easy
  - text: Ancient barrier that winds over the hills north of Beijing
    answer: Great Wall of China
    difficulty: easy
  - text: Rome's huge oval arena
    answer: Colosseum
    accept: [Coliseum]
    difficulty: easy
  - text: Royal residence at the end of the Mall
    answer: Buckingham Palace
    difficulty: easy
  - text: Its address is 1600 Pennsylvania Avenue
    answer: White House
    difficulty: easy
  - text: Three pointed royal tombs beside the Sphinx
    answer: Pyramids of Giza
    difficulty: easy
  - text: Italian city whose bell tower leans
    answer: Pisa
    difficulty: easy
  - text: Thundering cascades between Ontario and New York State
    answer: Niagara Falls
    difficulty: easy
  - text: Turreted Thames crossing that lifts to let ships through
    answer: Tower Bridge
    difficulty: easy
  - text: Mile-deep gorge carved through Arizona
    answer: Grand Canyon
    difficulty: easy
  - text: City on two continents, once Constantinople
    answer: Istanbul
    difficulty: medium
  - text: Portuguese capital of hills and yellow trams
    answer: Lisbon
    difficulty: medium
  - text: Capital on the Danube, famed for its waltzes
    answer: Vienna
    difficulty: medium
  - text: Czech capital with an astronomical clock
    answer: Prague
    difficulty: medium
  - text: Hungarian capital of steaming thermal baths
    answer: Budapest
    difficulty: medium
  - text: Capital where the Little Mermaid sits by the water
    answer: Copenhagen
    difficulty: medium
  - text: Swedish capital spread over fourteen islands
    answer: Stockholm
    difficulty: medium
  - text: Belgian capital that lends its name to a sprout
    answer: Brussels
    difficulty: medium
  - text: Tuscan city where Michelangelo's David stands
    answer: Florence
    difficulty: medium
  - text: Italian home of pizza, in sight of Vesuvius
    answer: Naples
    difficulty: medium
  - text: Home city of Bollywood
    answer: Mumbai
    difficulty: medium
  - text: Thai capital of temples and tuk-tuks
    answer: Bangkok
    difficulty: medium
  - text: South Korean capital on the Han River
    answer: Seoul
    difficulty: medium
  - text: Former Japanese capital with a Golden Pavilion
    answer: Kyoto
    difficulty: medium
  - text: Chinese port whose waterfront is the Bund
    answer: Shanghai
    difficulty: medium
  - text: Kenyan capital with wild lions on its doorstep
    answer: Nairobi
    difficulty: medium
  - text: South African city below Table Mountain
    answer: Cape Town
    difficulty: medium
  - text: Argentine capital of the tango
    answer: Buenos Aires
    difficulty: medium
  - text: The Windy City on Lake Michigan
    answer: Chicago
    difficulty: medium
  - text: Louisiana birthplace of jazz
    answer: New Orleans
    difficulty: medium
  - text: Canadian Pacific port that held the 2010 Winter Olympics
    answer: Vancouver
    difficulty: medium
  - text: Purpose-built capital of Australia
    answer: Canberra
    difficulty: medium
  - text: Windy New Zealand capital that shares its name with a boot
    answer: Wellington
    difficulty: medium
  - text: Cuban capital of brightly painted vintage cars
    answer: Havana
    difficulty: medium
  - text: Inca citadel high on a ridge in Peru
    answer: Machu Picchu
    difficulty: medium
  - text: Orange span at the mouth of San Francisco Bay
    answer: Golden Gate Bridge
    difficulty: medium
  - text: Cliff carved with four presidents' faces
    answer: Mount Rushmore
    difficulty: medium
  - text: Museum where the Mona Lisa hangs
    answer: Louvre
    difficulty: medium
  - text: Athena's great temple on the Acropolis
    answer: Parthenon
    difficulty: medium
  - text: Paris cathedral where Quasimodo rings the bells
    answer: Notre-Dame
    difficulty: medium
  - text: The Sun King's palace, with a Hall of Mirrors
    answer: Versailles
    difficulty: medium
  - text: Huge red rock sacred to the Anangu of central Australia
    answer: Uluru
    difficulty: medium
  - text: Ancient city carved into rose-red cliffs in Jordan
    answer: Petra
    difficulty: medium
  - text: Roman town famously preserved under the ash of Vesuvius
    answer: Pompeii
    difficulty: medium
  - text: Vast walled palace of the Ming and Qing emperors
    answer: Forbidden City
    difficulty: medium
  - text: Manhattan crossroads where a ball drops at New Year
    answer: Times Square
    difficulty: medium
  - text: Big green rectangle in the middle of Manhattan
    answer: Central Park
    difficulty: medium
  - text: Toss a coin in here to be sure of returning to Rome
    answer: Trevi Fountain
    difficulty: medium
  - text: Roman frontier that runs from the Tyne to the Solway
    answer: Hadrian's Wall
    difficulty: medium
  - text: Icelandic capital whose name means smoky bay
    answer: Reykjavik
    difficulty: hard
  - text: Slovenian capital with dragons guarding a bridge
    answer: Ljubljana
    difficulty: hard
  - text: Walled Croatian port called the Pearl of the Adriatic
    answer: Dubrovnik
    difficulty: hard
  - text: City in Mali that became a byword for far away
    answer: Timbuktu
    difficulty: hard
  - text: Silk Road city whose great square is the Registan
    answer: Samarkand
    difficulty: hard
  - text: Capital of Nepal and gateway to the Himalayas
    answer: Kathmandu
    difficulty: hard
  - text: Capital beneath the Petronas Towers
    answer: Kuala Lumpur
    difficulty: hard
  - text: Ethiopian capital whose name means new flower
    answer: Addis Ababa
    difficulty: hard
  - text: Uruguayan city that hosted the first football World Cup
    answer: Montevideo
    difficulty: hard
  - text: Mongolian capital with bitterly cold winters
    answer: Ulaanbaatar
    accept: [Ulan Bator]
    difficulty: hard
  - text: Andean capital lying just south of the equator
    answer: Quito
    difficulty: hard
  - text: Temple pictured on the flag of Cambodia
    answer: Angkor Wat
    difficulty: hard
  - text: Moorish palace on a hill above Granada
    answer: Alhambra
    difficulty: hard
  - text: Maya city whose pyramid casts a serpent shadow at the equinox
    answer: Chichen Itza
    difficulty: hard
  - text: Gaudí's many-spired basilica, begun in 1882
    answer: Sagrada Familia
    difficulty: hard
  - text: King Ludwig's fairy-tale castle on a Bavarian crag
    answer: Neuschwanstein
    difficulty: hard
  - text: Giant terraced Buddhist monument on Java
    answer: Borobudur
    difficulty: hard
  - text: Domed Istanbul landmark whose name means holy wisdom
    answer: Hagia Sophia
    difficulty: hard
  - text: Brussels landmark shaped like a magnified iron crystal
    answer: Atomium
    difficulty: hard
