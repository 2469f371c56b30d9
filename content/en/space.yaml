title: Space
description: Planets, stars and the people who set out to explore them
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
questions:
  - text: How many days does Mercury take to go round the Sun, to the nearest Earth day?
    answer: 88
    unit: days
    category: Planets
    difficulty: easy
    note: Mercury is the fastest planet, which suits the messenger of the Roman gods.
    source: NASA Planetary Fact Sheet
  - text: How long is a year on Mars, to the nearest Earth day?
    answer: 687
    unit: days
    category: Planets
    difficulty: medium
    note: Its lopsided orbit makes northern spring the longest Martian season.
    source: NASA Planetary Fact Sheet
  - text: Venus turns very slowly. To the nearest Earth day, how long is one full spin, measured against the stars?
    answer: 243
    unit: days
    category: Planets
    difficulty: medium
    note: Venus takes longer to spin once than to go round the Sun.
    source: NASA Planetary Fact Sheet
  - text: How many Earth years does Uranus need for one lap of the Sun, to the nearest year?
    answer: 84
    unit: years
    category: Planets
    difficulty: medium
    note: It lies on its side, so each pole has decades of daylight and then decades of night.
    source: NASA Planetary Fact Sheet
  - text: To the nearest Earth year, how long would you wait for your first birthday on Neptune?
    answer: 165
    unit: years
    category: Planets
    difficulty: medium
    note: In 2011 Neptune finished its first full orbit since it was discovered.
  - text: By how many degrees is the Earth's axis tilted, to one decimal place?
    answer: 23.4
    unit: degrees
    category: Planets
    difficulty: easy
    note: The tilt, not our distance from the Sun, gives us the seasons.
    source: NASA Planetary Fact Sheet
  - text: How wide is the Earth at the equator, to the nearest kilometre?
    answer: 12,756
    unit: kilometres
    category: Planets
    difficulty: hard
    note: Spinning makes the Earth bulge, so it is about 43 km less from pole to pole.
    source: NASA Planetary Fact Sheet
  - text: How many Earths would it take to balance Jupiter on a pair of scales, to the nearest whole Earth?
    answer: 318
    unit: Earths
    category: Planets
    difficulty: hard
    note: Jupiter has more than twice the mass of all the other planets put together.
    source: NASA Planetary Fact Sheet
  - text: What is the acceleration due to gravity on Mars, in metres per second squared to one decimal place?
    answer: 3.7
    unit: metres per second squared
    category: Planets
    difficulty: medium
    note: Mercury is smaller but denser, and its surface gravity is almost the same.
    source: NASA Planetary Fact Sheet
  - text: How many planets lie closer to the Sun than Saturn does?
    answer: 5
    unit: planets
    category: Planets
    difficulty: easy
    note: Saturn is the only planet that is less dense than water.
  - text: A Martian day is a little longer than ours. By how many minutes, to the nearest ten, counting noon to noon?
    answer: 40
    unit: minutes
    category: Planets
    difficulty: medium
    note: A Martian day is called a sol, and some rover teams have set their watches by it.
  - text: How many sides has the vast cloud pattern round Saturn's north pole?
    answer: 6
    unit: sides
    category: Planets
    difficulty: easy
    note: It is a jet stream, and each side is longer than the Earth is wide.
  - text: In what year was Pluto reclassified as a dwarf planet?
    answer: 2006
    within: 20
    category: Planets
    difficulty: easy
    note: The New Horizons probe had set off for Pluto just seven months before.
  - text: How many Earth years does Pluto take to circle the Sun, to the nearest year?
    answer: 248
    unit: years
    category: Planets
    difficulty: medium
    note: From 1979 to 1999 Pluto was closer to the Sun than Neptune was.
    source: NASA Planetary Fact Sheet
  - text: How far away is the Moon on average, to the nearest thousand kilometres?
    answer: 384,000
    unit: kilometres
    category: Moons
    difficulty: easy
    note: The Moon is drifting away by nearly 4 cm a year.
    source: OpenStax Astronomy
  - text: On average, how many days pass from one full Moon to the next, to one decimal place?
    answer: 29.5
    unit: days
    category: Moons
    difficulty: easy
    note: This is why February sometimes has no full Moon at all.
    source: OpenStax Astronomy
  - text: How many large moons did Galileo see circling Jupiter?
    answer: 4
    unit: moons
    category: Moons
    difficulty: easy
    note: One of them, Ganymede, is wider than the planet Mercury.
  - text: The Moon seems to wobble as it orbits. What percentage of its surface can we see over time, to the nearest whole number?
    answer: 59
    unit: per cent
    category: Moons
    difficulty: hard
    note: The wobble is called libration.
  - text: How many Moons would match the mass of the Earth, to the nearest whole Moon?
    answer: 81
    unit: Moons
    category: Moons
    difficulty: hard
    note: The two swing round a shared balance point that lies inside the Earth.
    source: GNU Units 2.22 definitions
  - text: In what year did Christiaan Huygens discover Saturn's moon Titan?
    answer: 1655
    category: Moons
    difficulty: hard
    note: Titan has rain, rivers and lakes of liquid methane and ethane.
    source: OpenStax Astronomy
  - text: In what year did Asaph Hall find the two moons of Mars?
    answer: 1877
    category: Moons
    difficulty: hard
    note: Gulliver's Travels had given Mars two moons about a century and a half earlier.
    source: OpenStax Astronomy
  - text: How many Earth days does the Moon take to spin once, measured against the stars, to one decimal place?
    answer: 27.3
    unit: days
    category: Moons
    difficulty: medium
    note: One orbit takes just as long, so the same side always faces us.
    source: OpenStax Astronomy
  - text: How many moons does Mars have?
    answer: 2
    unit: moons
    category: Moons
    difficulty: easy
    note: Phobos, the larger, rises in the west and sets in the east.
    source: NASA Planetary Fact Sheet
  - text: How many minutes does sunlight take to reach us, to the nearest minute?
    answer: 8
    unit: minutes
    category: Sun and stars
    difficulty: easy
    note: The same light needs about four hours to reach Neptune.
    source: GNU Units 2.22 definitions
  - text: How far does light travel through a vacuum in one second, to the nearest kilometre?
    answer: 299,792
    unit: kilometres
    category: Sun and stars
    difficulty: medium
    note: That is about seven and a half times round the equator.
    source: GNU Units 2.22 definitions
  - text: How many Earths would fit side by side across the Sun, to the nearest whole Earth?
    answer: 109
    unit: Earths
    category: Sun and stars
    difficulty: medium
    note: By volume, the Sun has room for about 1.3 million Earths.
    source: OpenStax Astronomy
  - text: How old is the Sun, in billions of years to one decimal place?
    answer: 4.6
    unit: billion years
    category: Sun and stars
    difficulty: easy
    note: It is roughly halfway through its life.
  - text: How far off is Proxima Centauri, the Sun's nearest neighbour, in light years to one decimal place?
    answer: 4.2
    unit: light years
    category: Sun and stars
    difficulty: easy
    note: Near as it is, this red dwarf is too faint to see without a telescope.
    source: OpenStax Astronomy
  - text: How many light years make one parsec, to two decimal places?
    answer: 3.26
    unit: light years
    category: Sun and stars
    difficulty: hard
    note: The word is a blend of parallax and second.
    source: GNU Units 2.22 definitions
  - text: How many years does the sunspot cycle last on average, to the nearest year?
    answer: 11
    unit: years
    category: Sun and stars
    difficulty: medium
    note: The Sun's magnetic poles swap over near the peak of each cycle.
  - text: How far is Sirius, the brightest star of the night sky, in light years to one decimal place?
    answer: 8.6
    unit: light years
    category: Sun and stars
    difficulty: hard
    note: The Dog Star has a tiny white dwarf companion nicknamed the Pup.
    source: OpenStax Astronomy
  - text: Space is only a few degrees above absolute zero. What is absolute zero, to the nearest degree Celsius?
    answer: -273
    unit: degrees Celsius
    within: 100
    category: Sun and stars
    difficulty: easy
    note: The afterglow of the Big Bang keeps space nearly three degrees warmer than that.
  - text: How long is a light year, in trillions of kilometres to two decimal places?
    answer: 9.46
    unit: trillion kilometres
    category: Sun and stars
    difficulty: hard
    note: Despite its name, a light year measures distance, not time.
    source: GNU Units 2.22 definitions
  - text: How many bright stars make up the Plough, or Big Dipper?
    answer: 7
    unit: stars
    category: Night sky
    difficulty: easy
    note: The two at the end of the bowl point towards the Pole Star.
  - text: How many stars form Orion's Belt, as seen with the naked eye?
    answer: 3
    unit: stars
    category: Night sky
    difficulty: easy
    note: Follow the line of the Belt and you come to Sirius.
  - text: Into how many official constellations is the sky divided?
    answer: 88
    unit: constellations
    category: Night sky
    difficulty: medium
    note: Hydra is the largest and the Southern Cross the smallest.
    source: OpenStax Astronomy
  - text: In what year did Halley's Comet make its last visit of the twentieth century?
    answer: 1986
    category: Night sky
    difficulty: easy
    note: It is due back in 2061.
  - text: In what year did Chinese astronomers record the exploding star that made the Crab Nebula?
    answer: 1054
    within: 200
    category: Night sky
    difficulty: hard
    note: The new star could be seen in daylight for about three weeks.
  - text: The Andromeda Galaxy has what number in Messier's catalogue?
    answer: 31
    exact: true
    category: Night sky
    difficulty: medium
    note: Messier listed fuzzy objects so that he would not mistake them for comets.
  - text: How many minutes does the Earth take to spin once, measured against the stars, to the nearest minute?
    answer: 1,436
    unit: minutes
    category: Night sky
    difficulty: hard
    note: This is the sidereal day, about four minutes shorter than the day on our clocks.
    source: GNU Units 2.22 definitions
  - text: How many days, to the nearest day, make up the saros, the cycle of just over 18 years after which eclipses repeat?
    answer: 6,585
    unit: days
    category: Night sky
    difficulty: hard
    note: Babylonian astronomers used this cycle to predict eclipses of the Moon.
    source: GNU Units 2.22 definitions
  - text: How many days pass from one March equinox to the next on average, to two decimal places?
    answer: 365.24
    unit: days
    category: Night sky
    difficulty: easy
    note: Leap days mop up the leftover fraction.
    source: OpenStax Astronomy
  - text: How many arcseconds do astronomers count in one degree of sky?
    answer: 3,600
    unit: arcseconds
    category: Night sky
    difficulty: medium
    note: The full Moon is about half a degree across.
    source: GNU Units 2.22 definitions
  - text: In what year did Copernicus publish his great book placing the Sun at the centre?
    answer: 1543
    category: Astronomers
    difficulty: hard
    note: He had been working on the idea for about thirty years.
    source: OpenStax Astronomy
  - text: In what year did William Herschel discover Uranus?
    answer: 1781
    category: Astronomers
    difficulty: medium
    note: He spotted it from his garden in Bath and at first took it for a comet.
    source: OpenStax Astronomy
  - text: In what year was Neptune first recognised through a telescope?
    answer: 1846
    category: Astronomers
    difficulty: medium
    note: It was found within about a degree of where mathematics said it would be.
  - text: In what year did Clyde Tombaugh discover Pluto?
    answer: 1930
    category: Astronomers
    difficulty: medium
    note: The name was suggested by Venetia Burney, an Oxford schoolgirl aged eleven.
    source: OpenStax Astronomy
  - text: How many laws of planetary motion are named after Kepler?
    answer: 3
    unit: laws
    category: Astronomers
    difficulty: easy
    note: The first says that planets move in ellipses, not circles.
  - text: How many constellations did Ptolemy list in his Almagest?
    answer: 48
    unit: constellations
    category: Astronomers
    difficulty: hard
    note: One of them, the ship Argo, was later split into keel, stern and sails.
  - text: In what year did Jocelyn Bell discover the first pulsar?
    answer: 1967
    category: Astronomers
    difficulty: hard
    note: Its pulse was so regular that it was jokingly labelled LGM, for little green men.
    source: OpenStax Astronomy
  - text: In what year did Charles II found the Royal Observatory at Greenwich?
    answer: 1675
    category: Astronomers
    difficulty: hard
    note: Its job was to help sailors work out their longitude.
  - text: How wide is the main mirror of the James Webb Space Telescope, in metres to one decimal place?
    answer: 6.5
    unit: metres
    category: Astronomers
    difficulty: medium
    note: The mirror had to be folded to fit inside its rocket.
  - text: How many gold-coated hexagons make up the Webb telescope's main mirror?
    answer: 18
    unit: hexagons
    category: Astronomers
    difficulty: medium
    note: Gold was chosen because it reflects infrared light so well.
  - text: In what year did Sputnik become the first artificial satellite?
    answer: 1957
    category: Space flight
    difficulty: easy
    note: Radio amateurs around the world tuned in to its beeps.
  - text: In what year did people first walk on the Moon?
    answer: 1969
    category: Space flight
    difficulty: easy
    note: The first moonwalk lasted only about two and a half hours.
  - text: How many astronauts walked on the Moon during the Apollo programme?
    answer: 12
    unit: astronauts
    category: Space flight
    difficulty: easy
    note: Just one, Harrison Schmitt, was a professional geologist.
  - text: How many Apollo missions landed on the Moon?
    answer: 6
    unit: missions
    category: Space flight
    difficulty: easy
    note: The last three each took along an electric car.
  - text: In what year were the two Voyager probes launched?
    answer: 1977
    category: Space flight
    difficulty: medium
    note: Each carries a golden record of music, greetings and sounds from the Earth.
  - text: How many Space Shuttle missions were launched over the whole programme?
    answer: 135
    unit: launches
    category: Space flight
    difficulty: hard
    note: Discovery flew more missions than any other shuttle.
  - text: How many times did Valentina Tereshkova, the first woman in space, orbit the Earth?
    answer: 48
    unit: orbits
    category: Space flight
    difficulty: hard
    note: Her call sign was Chaika, Russian for seagull.
  - text: How high above the equator is a geostationary satellite, to the nearest thousand kilometres?
    answer: 36,000
    unit: kilometres
    category: Space flight
    difficulty: medium
    note: At that height an orbit takes a day, so a satellite dish never has to move.
  - text: How many engines powered the first stage of the Saturn V Moon rocket?
    answer: 5
    unit: engines
    category: Space flight
    difficulty: easy
    note: They burned for only about two and a half minutes.
  - text: How many kilograms of rock and soil did the Apollo crews bring home in all, to the nearest kilogram?
    answer: 382
    unit: kilograms
    category: Space flight
    difficulty: hard
    note: Some samples were kept sealed for about fifty years, to wait for better instruments.
  - text: How many flights did the little helicopter Ingenuity make on Mars?
    answer: 72
    unit: flights
    category: Space flight
    difficulty: medium
    note: It carried a scrap of fabric from the Wright brothers' first aeroplane.
  - text: What was the number of the Apollo mission that had to swing round the Moon and limp home after an oxygen tank burst?
    answer: 13
    exact: true
    category: Space flight
    difficulty: easy
    note: The crew used their lunar lander as a lifeboat and all came back safely.
  - text: How old was John Glenn when he returned to orbit aboard the Space Shuttle?
    answer: 77
    unit: years
    category: Space flight
    difficulty: medium
    note: He had been the first American to orbit the Earth, back in 1962.
    source: Astronaut database of Stavnichuk and Corlett
  - text: How many minutes did each of the International Space Station's orbits take in its first twenty years, to the nearest ten?
    answer: 90
    unit: minutes
    category: Space flight
    difficulty: easy
    note: Its crews see about sixteen sunrises a day.
