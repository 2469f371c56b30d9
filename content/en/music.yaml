title: Music
description: Instruments, terms, styles and composers
language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-labelled
hide_clue: true
questions:
  - text: It has 88 keys and comes as an upright or a grand
    answer: piano
    difficulty: easy
  - text: Six strings, strummed round many a campfire
    answer: guitar
    difficulty: easy
  - text: Smallest of the orchestra's bowed strings, tucked under the chin
    answer: violin
    difficulty: easy
  - text: Bright brass instrument played by Louis Armstrong
    answer: trumpet
    difficulty: easy
  - text: Silvery woodwind instrument held out to the side
    answer: flute
    difficulty: easy
  - text: A skin stretched over a shell and beaten with sticks
    answer: drum
    difficulty: easy
  - text: Tall frame of plucked strings, often pictured with angels
    answer: harp
    difficulty: easy
  - text: Bent steel bar that hangs on a string and goes ting
    answer: triangle
    difficulty: easy
  - text: Whistle-like pipe that is many a pupil's first instrument
    answer: recorder
    difficulty: easy
  - text: Brass instrument with a long slide
    answer: trombone
    difficulty: easy
  - text: The deepest brass in the orchestra, good for an oompah
    answer: tuba
    difficulty: easy
  - text: Curvy metal reed instrument named after its Belgian inventor
    answer: saxophone
    difficulty: easy
  - text: Their drones and chanter ring out across the Highlands
    answer: bagpipes
    difficulty: easy
  - text: Row of tuned wooden bars played with mallets
    answer: xylophone
    difficulty: easy
  - text: Hoop with jingles that you shake or tap
    answer: tambourine
    difficulty: easy
  - text: Pair of metal plates clashed together
    answer: cymbals
    difficulty: easy
  - text: Twangy bluegrass instrument with a round, drum-like body
    answer: banjo
    difficulty: easy
  - text: Church giant with pipes, pedals and stops
    answer: organ
    difficulty: easy
  - text: Group of singers in a cathedral or school
    answer: choir
    difficulty: easy
  - text: Strings, woodwind, brass and percussion, all together
    answer: orchestra
    difficulty: easy
  - text: The one who faces the players and waves a baton
    answer: conductor
    difficulty: easy
  - text: Live performance, such as one of the Proms
    answer: concert
    difficulty: easy
  - text: The part of a song that comes back after each verse
    answer: chorus
    difficulty: easy
  - text: Another word for the tune
    answer: melody
    difficulty: easy
  - text: The pattern of long and short notes that you clap along to
    answer: rhythm
    difficulty: easy
  - text: The words of a song
    answer: lyrics
    difficulty: easy
  - text: A passage for one performer alone
    answer: solo
    difficulty: easy
  - text: A piece for two performers
    answer: duet
    difficulty: easy
  - text: Sung drama such as Carmen or Aida
    answer: opera
    difficulty: easy
  - text: Improvised style that grew up in New Orleans
    answer: jazz
    difficulty: easy
  - text: Gentle song to send a baby to sleep
    answer: lullaby
    difficulty: easy
  - text: Christmas song such as Silent Night
    answer: carol
    difficulty: easy
  - text: National song played for a gold medallist
    answer: anthem
    difficulty: easy
  - text: A singer holds it to be heard at the back of the hall
    answer: microphone
    difficulty: easy
  - text: Seventies dance style under a glitter ball
    answer: disco
    difficulty: easy
  - text: Style from the Bronx, built on rapping and turntables
    answer: hip hop
    difficulty: easy
  - text: Collection of tracks released together
    answer: album
    difficulty: easy
  - text: Child prodigy from Salzburg who wrote The Magic Flute
    answer: Mozart
    difficulty: easy
  - text: He wrote his Ninth Symphony when almost completely deaf
    answer: Beethoven
    difficulty: easy
  - text: Single-reed instrument that plays the cat in Peter and the Wolf
    answer: clarinet
    difficulty: medium
  - text: Bowed instrument held between the knees and resting on a spike
    answer: cello
    difficulty: medium
  - text: Double-reed instrument that gives the orchestra its tuning note
    answer: oboe
    difficulty: medium
  - text: Squeezebox strapped to the chest, with keys and bellows
    answer: accordion
    difficulty: medium
  - text: Pocket instrument also known as a mouth organ
    answer: harmonica
    difficulty: medium
  - text: Little four-stringed strummer from Hawaii
    answer: ukulele
    difficulty: medium
  - text: Pair of rattles shaken in Latin American bands
    answer: maracas
    difficulty: medium
  - text: Wooden shells clicked in a Spanish dancer's hands
    answer: castanets
    difficulty: medium
  - text: The biggest of the orchestra's bowed strings
    answer: double bass
    difficulty: medium
  - text: Coiled brass instrument played with a hand in its bell
    answer: French horn
    difficulty: medium
  - text: Long-necked Indian instrument played by Ravi Shankar
    answer: sitar
    difficulty: medium
  - text: It ticks to keep your practice in time
    answer: metronome
    difficulty: medium
  - text: The leap from one C to the next
    answer: octave
    difficulty: medium
  - text: The speed of a piece
    answer: tempo
    difficulty: medium
  - text: Three or more notes sounded together
    answer: chord
    difficulty: medium
  - text: Ladder of notes, such as do, re, mi and onwards
    answer: scale
    difficulty: medium
  - text: Curly sign that wraps round the G line
    answer: treble clef
    difficulty: medium
  - text: The highest voice in a mixed choir
    answer: soprano
    difficulty: medium
  - text: Pavarotti's type of voice
    answer: tenor
    difficulty: medium
  - text: A group of four players
    answer: quartet
    difficulty: medium
  - text: Large orchestral work, typically in four movements
    answer: symphony
    difficulty: medium
  - text: Orchestral opener played before the curtain rises
    answer: overture
    difficulty: medium
  - text: Extra piece played because the audience wants more
    answer: encore
    difficulty: medium
  - text: A gradual increase in loudness
    answer: crescendo
    difficulty: medium
  - text: Italian marking that means loud
    answer: forte
    difficulty: medium
  - text: Ballroom dance in three time, such as The Blue Danube
    answer: waltz
    difficulty: medium
  - text: Jamaican style that Bob Marley took round the world
    answer: reggae
    difficulty: medium
  - text: Soulful American style, often in twelve bars
    answer: blues
    difficulty: medium
  - text: Andalusian style with guitars, claps and stamping heels
    answer: flamenco
    difficulty: medium
  - text: The sound of the Rio carnival parade
    answer: samba
    difficulty: medium
  - text: Dance from Buenos Aires that proverbially takes two
    answer: tango
    difficulty: medium
  - text: Work song for sailors hauling on ropes
    answer: shanty
    difficulty: medium
  - text: To sing Alpine style, flipping between low and high
    answer: yodel
    difficulty: medium
  - text: Japanese pastime of singing along to a backing track
    answer: karaoke
    difficulty: medium
  - text: Composer of the Brandenburg Concertos
    answer: Bach
    difficulty: medium
  - text: Venetian composer of The Four Seasons
    answer: Vivaldi
    difficulty: medium
  - text: His Messiah includes the Hallelujah Chorus
    answer: Handel
    difficulty: medium
  - text: Polish composer of piano nocturnes and mazurkas
    answer: Chopin
    difficulty: medium
  - text: Deep woodwind that plays the grandfather in Peter and the Wolf
    answer: bassoon
    difficulty: medium
  - text: Large Baroque keyboard whose strings are plucked by quills
    answer: harpsichord
    difficulty: hard
  - text: Tuned metal bars with a German name meaning bell play
    answer: glockenspiel
    difficulty: hard
  - text: Droning Aboriginal instrument hollowed out by termites
    answer: didgeridoo
    difficulty: hard
  - text: Electronic instrument played without being touched
    answer: theremin
    difficulty: hard
  - text: The orchestra's kettledrums, by their Italian name
    answer: timpani
    difficulty: hard
  - text: Half-size flute that soars above the orchestra
    answer: piccolo
    difficulty: hard
  - text: Russian instrument with three strings and a triangular body
    answer: balalaika
    difficulty: hard
  - text: Indonesian ensemble of gongs and bronze bars
    answer: gamelan
    difficulty: hard
  - text: The notes of a chord played one after another
    answer: arpeggio
    difficulty: hard
  - text: Short and detached, as shown by a dot over the note
    answer: staccato
    difficulty: hard
  - text: Instruction to pluck the strings instead of bowing
    answer: pizzicato
    difficulty: hard
  - text: Putting the stress off the beat
    answer: syncopation
    difficulty: hard
  - text: The text of an opera, from the Italian for little book
    answer: libretto
    difficulty: hard
  - text: Showy passage for the soloist alone in a concerto
    answer: cadenza
    difficulty: hard
  - text: Bach speciality in which voices enter in turn with one subject
    answer: fugue
    difficulty: hard
  - text: Composer of Swan Lake and The Nutcracker
    answer: Tchaikovsky
    difficulty: hard
  - text: French composer of La Mer and Clair de lune
    answer: Debussy
    difficulty: hard
  - text: Composer of Finlandia
    answer: Sibelius
    difficulty: hard
  - text: Composer of The Firebird and The Rite of Spring
    answer: Stravinsky
    difficulty: hard
