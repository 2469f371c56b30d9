title: Travel and transport
description: Getting about by road, rail, sea and air
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: Two wheels, two pedals and a bell
    answer: bicycle
    difficulty: easy
  - text: Hovers under whirling blades
    answer: helicopter
    difficulty: easy
  - text: Vessel that dives beneath the waves on purpose
    answer: submarine
    difficulty: easy
  - text: Little book with your photo that gets you across borders
    answer: passport
    difficulty: easy
  - text: You may have to sit on it to zip it shut before a holiday
    answer: suitcase
    difficulty: easy
  - text: Heathrow, Schiphol or JFK
    answer: airport
    difficulty: easy
  - text: Line of carriages that runs on rails
    answer: train
    difficulty: easy
  - text: Car for hire with a meter, yellow in New York
    answer: taxi
    difficulty: easy
  - text: Slip that proves you have paid your fare
    answer: ticket
    difficulty: easy
  - text: Person at the controls of a plane
    answer: pilot
    difficulty: easy
  - text: Farm vehicle with huge back wheels
    answer: tractor
    difficulty: easy
  - text: Vehicle that paramedics drive
    answer: ambulance
    difficulty: easy
  - text: Red vehicle with ladders, hoses and a siren
    answer: fire engine
    difficulty: easy
  - text: Boat that shuttles cars and people from shore to shore
    answer: ferry
    difficulty: easy
  - text: Open boat moved with a single-bladed paddle
    answer: canoe
    difficulty: easy
  - text: Stand on it, hold the handlebar and push off with one foot
    answer: scooter
    difficulty: easy
  - text: Deck on four wheels for ollies and kickflips
    answer: skateboard
    difficulty: easy
  - text: Lifts a wicker basket with blasts from a burner
    answer: hot-air balloon
    difficulty: easy
  - text: Heavy hook dropped to keep a ship in place
    answer: anchor
    difficulty: easy
  - text: Its needle points north
    answer: compass
    difficulty: easy
  - text: Folded sheet that shows where the roads go
    answer: map
    difficulty: easy
  - text: Place to stay with a reception desk and room service
    answer: hotel
    difficulty: easy
  - text: Canvas bedroom held down with pegs
    answer: tent
    difficulty: easy
  - text: Holiday picture with Wish you were here on the back
    answer: postcard
    difficulty: easy
  - text: Carries a road over a river
    answer: bridge
    difficulty: easy
  - text: Takes a road or railway straight through a mountain
    answer: tunnel
    difficulty: easy
  - text: Strap to buckle before the car moves off
    answer: seat belt
    difficulty: easy
  - text: They take turns at red, amber and green
    answer: traffic lights
    difficulty: easy
  - text: A driver turns it to go left or right
    answer: steering wheel
    difficulty: easy
  - text: Hard hat for a cyclist
    answer: helmet
    difficulty: easy
  - text: Long strip for taking off and landing
    answer: runway
    difficulty: easy
  - text: Where you stand to wait for a train
    answer: platform
    difficulty: easy
  - text: Person in command of a ship
    answer: captain
    difficulty: easy
  - text: Tower whose sweeping beam warns ships off the rocks
    answer: lighthouse
    difficulty: easy
  - text: Bag that a hiker wears on both shoulders
    answer: backpack
    difficulty: easy
  - text: Holiday on a big ship that calls at many ports
    answer: cruise
    difficulty: easy
  - text: Squeeze them to slow your bike
    answer: brakes
    difficulty: easy
  - text: Sightseeing visitor with a camera and a guidebook
    answer: tourist
    difficulty: easy
  - text: Roadside spot where you wait ages, then three come at once
    answer: bus stop
    difficulty: easy
  - text: Slim black boat rowed along the canals of Venice
    answer: gondola
    difficulty: medium
  - text: Skims over land and water on a cushion of air
    answer: hovercraft
    difficulty: medium
  - text: Narrow Inuit boat with a double-bladed paddle
    answer: kayak
    difficulty: medium
  - text: Sleek sailing boat that races for the America's Cup
    answer: yacht
    difficulty: medium
  - text: Bike made for two
    answer: tandem
    difficulty: medium
  - text: Circus ride with a saddle and only one wheel
    answer: unicycle
    difficulty: medium
  - text: Stretched car with a chauffeur
    answer: limousine
    difficulty: medium
  - text: Holiday home towed behind a car, or a line of desert camels
    answer: caravan
    difficulty: medium
  - text: Electric vehicle on rails set into city streets
    answer: tram
    difficulty: medium
  - text: Train that runs along a single beam
    answer: monorail
    difficulty: medium
  - text: Cabin that hangs from a wire to climb a mountain
    answer: cable car
    difficulty: medium
  - text: Plane with no engine that soars on rising air
    answer: glider
    difficulty: medium
  - text: Canopy that lets a skydiver float down
    answer: parachute
    difficulty: medium
  - text: Where the pilots sit
    answer: cockpit
    difficulty: medium
  - text: Spinning blades that push a ship through the water
    answer: propeller
    difficulty: medium
  - text: Hinged blade at the stern that steers a boat
    answer: rudder
    difficulty: medium
  - text: Round window in the side of a ship
    answer: porthole
    difficulty: medium
  - text: Lets a submerged crew peek above the waves
    answer: periscope
    difficulty: medium
  - text: Small, strong vessel that nudges liners into dock
    answer: tugboat
    difficulty: medium
  - text: The engine that hauls a train
    answer: locomotive
    difficulty: medium
  - text: Junction where all the traffic goes in a circle
    answer: roundabout
    difficulty: medium
  - text: Someone getting about town on foot
    answer: pedestrian
    difficulty: medium
  - text: Person who makes the same trip to work every day
    answer: commuter
    difficulty: medium
  - text: Keepsake brought home from a trip
    answer: souvenir
    difficulty: medium
  - text: Tiredness that comes from flying across time zones
    answer: jet lag
    difficulty: medium
  - text: Shows your seat number and gets you on to the plane
    answer: boarding pass
    difficulty: medium
  - text: Border check where you may have something to declare
    answer: customs
    difficulty: medium
  - text: Official stamp or permit to enter a country
    answer: visa
    difficulty: medium
  - text: Cheap lodging with bunks in shared dormitories
    answer: hostel
    difficulty: medium
  - text: Wildlife trip named from the Swahili for journey
    answer: safari
    difficulty: medium
  - text: Chart of when the trains arrive and depart
    answer: timetable
    difficulty: medium
  - text: The long way you must take when the road is closed
    answer: detour
    difficulty: medium
  - text: Bus with an upstairs
    answer: double-decker
    difficulty: medium
  - text: English nickname for Japan's Shinkansen
    answer: bullet train
    difficulty: medium
  - text: Supersonic Anglo-French airliner with a drooping nose
    answer: Concorde
    difficulty: medium
  - text: Motor vehicle with skis at the front and a track behind
    answer: snowmobile
    difficulty: medium
  - text: Bumpy air that makes a flight jolt
    answer: turbulence
    difficulty: medium
  - text: Waterway dug for barges, often with locks
    answer: canal
    difficulty: medium
  - text: A sailor's word for the right-hand side
    answer: starboard
    difficulty: medium
  - text: Steep railway whose two cars balance each other on a cable
    answer: funicular
    difficulty: hard
  - text: Boat with two hulls side by side
    answer: catamaran
    difficulty: hard
  - text: Boat that rises on underwater wings as it speeds up
    answer: hydrofoil
    difficulty: hard
  - text: Rigid airship named after a German count
    answer: zeppelin
    difficulty: hard
  - text: Two-wheeled passenger cart pulled by a runner
    answer: rickshaw
    difficulty: hard
  - text: Victorian bike named after two coins
    answer: penny-farthing
    difficulty: hard
  - text: Day-by-day plan of a trip
    answer: itinerary
    difficulty: hard
  - text: Main body of a plane
    answer: fuselage
    difficulty: hard
  - text: Hinged wing panel that makes a plane roll
    answer: aileron
    difficulty: hard
  - text: Dial that tells a pilot how high the plane is
    answer: altimeter
    difficulty: hard
  - text: Dashboard counter of the total distance driven
    answer: odometer
    difficulty: hard
  - text: Navigator's instrument named for its arc of one sixth of a circle
    answer: sextant
    difficulty: hard
  - text: Row of arches that carries a railway across a valley
    answer: viaduct
    difficulty: hard
  - text: Folding roof arm that collects power for an electric train
    answer: pantograph
    difficulty: hard
  - text: Small, round Welsh boat that can be carried on your back
    answer: coracle
    difficulty: hard
  - text: Traditional Arab sailing vessel with a slanting triangular sail
    answer: dhow
    difficulty: hard
  - text: Luxury train that linked Paris with Istanbul
    answer: Orient Express
    difficulty: hard
  - text: To sail all the way round the world
    answer: circumnavigate
    difficulty: hard
  - text: Longing to travel, in a word borrowed from German
    answer: wanderlust
    difficulty: hard
