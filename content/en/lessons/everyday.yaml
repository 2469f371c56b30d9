title: "English: everyday words"
description: 600 everyday words in English, in 30 lessons of 20
language: en
text_language: es
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hola
    answer: hello
    accept: [hi]
    category: 1. Greetings
  - text: adiós
    answer: goodbye
    accept: [bye, bye-bye]
    category: 1. Greetings
  - text: buenos días
    answer: good morning
    category: 1. Greetings
  - text: buenas tardes
    answer: good evening
    category: 1. Greetings
  - text: buenas noches
    answer: good night
    accept: [goodnight]
    category: 1. Greetings
  - text: por favor
    answer: please
    category: 1. Greetings
  - text: gracias
    answer: thank you
    accept: [thanks]
    category: 1. Greetings
  - text: de nada
    answer: you're welcome
    accept: [you are welcome, don't mention it, not at all, my pleasure, no problem]
    category: 1. Greetings
  - text: lo siento
    answer: sorry
    accept: [I'm sorry, I am sorry]
    category: 1. Greetings
  - text: perdón
    answer: excuse me
    accept: [pardon me, pardon, sorry]
    category: 1. Greetings
  - text: sí
    answer: "yes"
    category: 1. Greetings
  - text: "no"
    answer: "no"
    category: 1. Greetings
  - text: quizás
    answer: maybe
    accept: [perhaps]
    category: 1. Greetings
  - text: bienvenido
    answer: welcome
    category: 1. Greetings
  - text: hasta pronto
    answer: see you soon
    category: 1. Greetings
  - text: cómo estás
    answer: "how are you?"
    accept: ["how are you doing?"]
    category: 1. Greetings
  - text: me llamo
    answer: my name is
    accept: [my name's, I am called, I'm called]
    category: 1. Greetings
  - text: no entiendo
    answer: I don't understand
    accept: [I do not understand]
    category: 1. Greetings
  - text: buena suerte
    answer: good luck
    category: 1. Greetings
  - text: felicidades
    answer: congratulations
    category: 1. Greetings
  - text: uno
    answer: one
    category: 2. Numbers to 20
  - text: dos
    answer: two
    category: 2. Numbers to 20
  - text: tres
    answer: three
    category: 2. Numbers to 20
  - text: cuatro
    answer: four
    category: 2. Numbers to 20
  - text: cinco
    answer: five
    category: 2. Numbers to 20
  - text: seis
    answer: six
    category: 2. Numbers to 20
  - text: siete
    answer: seven
    category: 2. Numbers to 20
  - text: ocho
    answer: eight
    category: 2. Numbers to 20
  - text: nueve
    answer: nine
    category: 2. Numbers to 20
  - text: diez
    answer: ten
    category: 2. Numbers to 20
  - text: once
    answer: eleven
    category: 2. Numbers to 20
  - text: doce
    answer: twelve
    category: 2. Numbers to 20
  - text: trece
    answer: thirteen
    category: 2. Numbers to 20
  - text: catorce
    answer: fourteen
    category: 2. Numbers to 20
  - text: quince
    answer: fifteen
    category: 2. Numbers to 20
  - text: dieciséis
    answer: sixteen
    category: 2. Numbers to 20
  - text: diecisiete
    answer: seventeen
    category: 2. Numbers to 20
  - text: dieciocho
    answer: eighteen
    category: 2. Numbers to 20
  - text: diecinueve
    answer: nineteen
    category: 2. Numbers to 20
  - text: veinte
    answer: twenty
    category: 2. Numbers to 20
  - text: cero
    answer: zero
    accept: [nought, naught]
    category: 3. Larger numbers and amounts
  - text: treinta
    answer: thirty
    category: 3. Larger numbers and amounts
  - text: cuarenta
    answer: forty
    category: 3. Larger numbers and amounts
  - text: cincuenta
    answer: fifty
    category: 3. Larger numbers and amounts
  - text: sesenta
    answer: sixty
    category: 3. Larger numbers and amounts
  - text: setenta
    answer: seventy
    category: 3. Larger numbers and amounts
  - text: ochenta
    answer: eighty
    category: 3. Larger numbers and amounts
  - text: noventa
    answer: ninety
    category: 3. Larger numbers and amounts
  - text: cien
    answer: hundred
    accept: [a hundred, one hundred]
    category: 3. Larger numbers and amounts
  - text: mil
    answer: thousand
    accept: [a thousand, one thousand]
    category: 3. Larger numbers and amounts
  - text: el millón
    answer: million
    accept: [a million, one million]
    category: 3. Larger numbers and amounts
  - text: primero
    answer: first
    category: 3. Larger numbers and amounts
  - text: segundo
    answer: second
    category: 3. Larger numbers and amounts
  - text: tercero
    answer: third
    category: 3. Larger numbers and amounts
  - text: último
    answer: last
    accept: [final]
    category: 3. Larger numbers and amounts
  - text: la mitad
    answer: half
    accept: [a half, one half]
    category: 3. Larger numbers and amounts
  - text: mucho
    answer: a lot
    accept: [lots, much, many, a lot of, lots of]
    category: 3. Larger numbers and amounts
  - text: un poco
    answer: a little
    accept: [a bit, a little bit]
    category: 3. Larger numbers and amounts
  - text: más
    answer: more
    category: 3. Larger numbers and amounts
  - text: menos
    answer: less
    category: 3. Larger numbers and amounts
  - text: el lunes
    answer: Monday
    category: 4. Days and time
  - text: el martes
    answer: Tuesday
    category: 4. Days and time
  - text: el miércoles
    answer: Wednesday
    category: 4. Days and time
  - text: el jueves
    answer: Thursday
    category: 4. Days and time
  - text: el viernes
    answer: Friday
    category: 4. Days and time
  - text: el sábado
    answer: Saturday
    category: 4. Days and time
  - text: el domingo
    answer: Sunday
    category: 4. Days and time
  - text: el día
    answer: day
    category: 4. Days and time
  - text: la semana
    answer: week
    category: 4. Days and time
  - text: el fin de semana
    answer: weekend
    category: 4. Days and time
  - text: hoy
    answer: today
    category: 4. Days and time
  - text: mañana
    answer: tomorrow
    category: 4. Days and time
  - text: ayer
    answer: yesterday
    category: 4. Days and time
  - text: la tarde
    answer: afternoon
    category: 4. Days and time
  - text: la tarde
    answer: evening
    category: 4. Days and time
  - text: la noche
    answer: night
    category: 4. Days and time
  - text: la hora
    answer: hour
    category: 4. Days and time
  - text: el minuto
    answer: minute
    category: 4. Days and time
  - text: el mediodía
    answer: noon
    accept: [midday]
    category: 4. Days and time
  - text: la medianoche
    answer: midnight
    category: 4. Days and time
  - text: enero
    answer: January
    category: 5. Months and seasons
  - text: febrero
    answer: February
    category: 5. Months and seasons
  - text: marzo
    answer: March
    category: 5. Months and seasons
  - text: abril
    answer: April
    category: 5. Months and seasons
  - text: mayo
    answer: May
    category: 5. Months and seasons
  - text: junio
    answer: June
    category: 5. Months and seasons
  - text: julio
    answer: July
    category: 5. Months and seasons
  - text: agosto
    answer: August
    category: 5. Months and seasons
  - text: septiembre
    answer: September
    category: 5. Months and seasons
  - text: octubre
    answer: October
    category: 5. Months and seasons
  - text: noviembre
    answer: November
    category: 5. Months and seasons
  - text: diciembre
    answer: December
    category: 5. Months and seasons
  - text: la primavera
    answer: spring
    category: 5. Months and seasons
  - text: el verano
    answer: summer
    category: 5. Months and seasons
  - text: el otoño
    answer: autumn
    accept: [fall]
    category: 5. Months and seasons
  - text: el invierno
    answer: winter
    category: 5. Months and seasons
  - text: el mes
    answer: month
    category: 5. Months and seasons
  - text: el año
    answer: year
    category: 5. Months and seasons
  - text: el cumpleaños
    answer: birthday
    category: 5. Months and seasons
  - text: la fecha
    answer: date
    category: 5. Months and seasons
  - text: el color
    answer: colour
    accept: [color]
    category: 6. Colours and shapes
  - text: rojo
    answer: red
    category: 6. Colours and shapes
  - text: azul
    answer: blue
    category: 6. Colours and shapes
  - text: verde
    answer: green
    category: 6. Colours and shapes
  - text: amarillo
    answer: yellow
    category: 6. Colours and shapes
  - text: negro
    answer: black
    category: 6. Colours and shapes
  - text: blanco
    answer: white
    category: 6. Colours and shapes
  - text: gris
    answer: grey
    accept: [gray]
    category: 6. Colours and shapes
  - text: marrón
    answer: brown
    category: 6. Colours and shapes
  - text: rosa
    answer: pink
    category: 6. Colours and shapes
  - text: morado
    answer: purple
    category: 6. Colours and shapes
  - text: naranja
    answer: orange
    category: 6. Colours and shapes
  - text: oscuro
    answer: dark
    category: 6. Colours and shapes
  - text: el círculo
    answer: circle
    category: 6. Colours and shapes
  - text: el cuadrado
    answer: square
    category: 6. Colours and shapes
  - text: el triángulo
    answer: triangle
    category: 6. Colours and shapes
  - text: el rectángulo
    answer: rectangle
    category: 6. Colours and shapes
  - text: la línea
    answer: line
    category: 6. Colours and shapes
  - text: la forma
    answer: shape
    category: 6. Colours and shapes
  - text: el tamaño
    answer: size
    category: 6. Colours and shapes
  - text: la familia
    answer: family
    category: 7. Family
  - text: la madre
    answer: mother
    accept: [mum, mom, mummy, mommy]
    category: 7. Family
  - text: el padre
    answer: father
    accept: [dad, daddy]
    category: 7. Family
  - text: los padres
    answer: parents
    category: 7. Family
  - text: el hijo
    answer: son
    category: 7. Family
  - text: la hija
    answer: daughter
    category: 7. Family
  - text: el hermano
    answer: brother
    category: 7. Family
  - text: la hermana
    answer: sister
    category: 7. Family
  - text: la abuela
    answer: grandmother
    accept: [grandma, granny, gran]
    category: 7. Family
  - text: el abuelo
    answer: grandfather
    accept: [grandpa, grandad, granddad]
    category: 7. Family
  - text: el tío
    answer: uncle
    category: 7. Family
  - text: la tía
    answer: aunt
    accept: [auntie, aunty]
    category: 7. Family
  - text: el primo
    answer: cousin
    category: 7. Family
  - text: el marido
    answer: husband
    category: 7. Family
  - text: la esposa
    answer: wife
    category: 7. Family
  - text: el bebé
    answer: baby
    category: 7. Family
  - text: el niño
    answer: child
    accept: [kid]
    category: 7. Family
  - text: el sobrino
    answer: nephew
    category: 7. Family
  - text: la sobrina
    answer: niece
    category: 7. Family
  - text: el gemelo
    answer: twin
    category: 7. Family
  - text: el hombre
    answer: man
    category: 8. People
  - text: la mujer
    answer: woman
    category: 8. People
  - text: el chico
    answer: boy
    category: 8. People
  - text: la chica
    answer: girl
    category: 8. People
  - text: el amigo
    answer: friend
    category: 8. People
  - text: el vecino
    answer: neighbour
    accept: [neighbor]
    category: 8. People
  - text: la persona
    answer: person
    category: 8. People
  - text: la gente
    answer: people
    category: 8. People
  - text: el adulto
    answer: adult
    accept: [grown-up, grownup]
    category: 8. People
  - text: el nombre
    answer: name
    category: 8. People
  - text: el apellido
    answer: surname
    accept: [last name, family name]
    category: 8. People
  - text: la edad
    answer: age
    category: 8. People
  - text: la dirección
    answer: address
    category: 8. People
  - text: el invitado
    answer: guest
    category: 8. People
  - text: yo
    answer: I
    category: 8. People
  - text: tú
    answer: you
    category: 8. People
  - text: él
    answer: he
    category: 8. People
  - text: ella
    answer: she
    category: 8. People
  - text: nosotros
    answer: we
    category: 8. People
  - text: ellos
    answer: they
    category: 8. People
  - text: ser
    answer: to be
    accept: [be]
    category: 9. The commonest verbs
  - text: tener
    answer: to have
    accept: [have]
    category: 9. The commonest verbs
  - text: hacer
    answer: to do
    accept: [do]
    category: 9. The commonest verbs
  - text: ir
    answer: to go
    accept: [go]
    category: 9. The commonest verbs
  - text: venir
    answer: to come
    accept: [come]
    category: 9. The commonest verbs
  - text: querer
    answer: to want
    accept: [want]
    category: 9. The commonest verbs
  - text: poder
    answer: to be able to
    accept: [can, be able, be able to]
    category: 9. The commonest verbs
  - text: tener que
    answer: to have to
    accept: [must, have to]
    category: 9. The commonest verbs
  - text: decir
    answer: to say
    accept: [say]
    category: 9. The commonest verbs
  - text: ver
    answer: to see
    accept: [see]
    category: 9. The commonest verbs
  - text: saber
    answer: to know
    accept: [know]
    category: 9. The commonest verbs
  - text: dar
    answer: to give
    accept: [give]
    category: 9. The commonest verbs
  - text: tomar
    answer: to take
    accept: [take]
    category: 9. The commonest verbs
  - text: poner
    answer: to put
    accept: [put]
    category: 9. The commonest verbs
  - text: encontrar
    answer: to find
    accept: [find]
    category: 9. The commonest verbs
  - text: pensar
    answer: to think
    accept: [think]
    category: 9. The commonest verbs
  - text: hablar
    answer: to speak
    accept: [talk, speak]
    category: 9. The commonest verbs
  - text: vivir
    answer: to live
    accept: [be alive, live]
    category: 9. The commonest verbs
  - text: necesitar
    answer: to need
    accept: [need]
    category: 9. The commonest verbs
  - text: amar
    answer: to love
    accept: [love]
    category: 9. The commonest verbs
  - text: el cuerpo
    answer: body
    category: 10. The body
  - text: la cabeza
    answer: head
    category: 10. The body
  - text: la cara
    answer: face
    category: 10. The body
  - text: el pelo
    answer: hair
    category: 10. The body
  - text: el ojo
    answer: eye
    category: 10. The body
  - text: la oreja
    answer: ear
    category: 10. The body
  - text: la nariz
    answer: nose
    category: 10. The body
  - text: la boca
    answer: mouth
    category: 10. The body
  - text: el diente
    answer: tooth
    category: 10. The body
  - text: el cuello
    answer: neck
    category: 10. The body
  - text: el hombro
    answer: shoulder
    category: 10. The body
  - text: el brazo
    answer: arm
    category: 10. The body
  - text: la mano
    answer: hand
    category: 10. The body
  - text: el dedo
    answer: finger
    category: 10. The body
  - text: la espalda
    answer: back
    category: 10. The body
  - text: el estómago
    answer: stomach
    accept: [belly, tummy]
    category: 10. The body
  - text: la pierna
    answer: leg
    category: 10. The body
  - text: la rodilla
    answer: knee
    category: 10. The body
  - text: el pie
    answer: foot
    category: 10. The body
  - text: el corazón
    answer: heart
    category: 10. The body
  - text: la escuela
    answer: school
    category: 11. School
  - text: el profesor
    answer: teacher
    accept: [schoolteacher]
    category: 11. School
  - text: el alumno
    answer: pupil
    accept: [student, schoolboy]
    category: 11. School
  - text: el aula
    answer: classroom
    accept: [schoolroom]
    category: 11. School
  - text: la lección
    answer: lesson
    accept: [class]
    category: 11. School
  - text: los deberes
    answer: homework
    category: 11. School
  - text: el libro
    answer: book
    category: 11. School
  - text: el cuaderno
    answer: exercise book
    accept: [notebook]
    category: 11. School
  - text: el bolígrafo
    answer: pen
    category: 11. School
  - text: el lápiz
    answer: pencil
    category: 11. School
  - text: la goma
    answer: eraser
    accept: [rubber]
    category: 11. School
  - text: la regla
    answer: ruler
    category: 11. School
  - text: la mochila
    answer: schoolbag
    accept: [school bag, book bag, satchel]
    category: 11. School
  - text: la pizarra
    answer: blackboard
    accept: [chalkboard, board]
    category: 11. School
  - text: la pregunta
    answer: question
    category: 11. School
  - text: la respuesta
    answer: answer
    accept: [reply, response]
    category: 11. School
  - text: el examen
    answer: exam
    accept: [examination, test]
    category: 11. School
  - text: la palabra
    answer: word
    category: 11. School
  - text: la página
    answer: page
    category: 11. School
  - text: el diccionario
    answer: dictionary
    category: 11. School
  - text: la comida
    answer: food
    category: 12. Food
  - text: el pan
    answer: bread
    category: 12. Food
  - text: la mantequilla
    answer: butter
    category: 12. Food
  - text: el queso
    answer: cheese
    category: 12. Food
  - text: el huevo
    answer: egg
    category: 12. Food
  - text: la carne
    answer: meat
    category: 12. Food
  - text: el pollo
    answer: chicken
    category: 12. Food
  - text: el pescado
    answer: fish
    category: 12. Food
  - text: el arroz
    answer: rice
    category: 12. Food
  - text: la pasta
    answer: pasta
    category: 12. Food
  - text: la sopa
    answer: soup
    category: 12. Food
  - text: la ensalada
    answer: salad
    category: 12. Food
  - text: el azúcar
    answer: sugar
    category: 12. Food
  - text: la sal
    answer: salt
    category: 12. Food
  - text: la pimienta
    answer: pepper
    category: 12. Food
  - text: el aceite
    answer: oil
    category: 12. Food
  - text: la harina
    answer: flour
    category: 12. Food
  - text: el pastel
    answer: cake
    category: 12. Food
  - text: el chocolate
    answer: chocolate
    category: 12. Food
  - text: el helado
    answer: ice cream
    accept: [ice-cream]
    category: 12. Food
  - text: el agua
    answer: water
    category: 13. Meals and drinks
  - text: la leche
    answer: milk
    category: 13. Meals and drinks
  - text: el café
    answer: coffee
    category: 13. Meals and drinks
  - text: el té
    answer: tea
    category: 13. Meals and drinks
  - text: el zumo
    answer: juice
    category: 13. Meals and drinks
  - text: el desayuno
    answer: breakfast
    category: 13. Meals and drinks
  - text: el almuerzo
    answer: lunch
    category: 13. Meals and drinks
  - text: la cena
    answer: dinner
    accept: [supper, evening meal]
    category: 13. Meals and drinks
  - text: el restaurante
    answer: restaurant
    category: 13. Meals and drinks
  - text: el menú
    answer: menu
    category: 13. Meals and drinks
  - text: la cuenta
    answer: bill
    accept: [check]
    category: 13. Meals and drinks
  - text: el camarero
    answer: waiter
    accept: [server]
    category: 13. Meals and drinks
  - text: el plato
    answer: plate
    category: 13. Meals and drinks
  - text: el vaso
    answer: glass
    category: 13. Meals and drinks
  - text: la taza
    answer: cup
    category: 13. Meals and drinks
  - text: la botella
    answer: bottle
    category: 13. Meals and drinks
  - text: el cuchillo
    answer: knife
    category: 13. Meals and drinks
  - text: el tenedor
    answer: fork
    category: 13. Meals and drinks
  - text: la cuchara
    answer: spoon
    category: 13. Meals and drinks
  - text: el bocadillo
    answer: sandwich
    category: 13. Meals and drinks
  - text: la fruta
    answer: fruit
    category: 14. Fruit and vegetables
  - text: la verdura
    answer: vegetable
    category: 14. Fruit and vegetables
  - text: la manzana
    answer: apple
    category: 14. Fruit and vegetables
  - text: la pera
    answer: pear
    category: 14. Fruit and vegetables
  - text: el plátano
    answer: banana
    category: 14. Fruit and vegetables
  - text: la fresa
    answer: strawberry
    category: 14. Fruit and vegetables
  - text: las uvas
    answer: grapes
    category: 14. Fruit and vegetables
  - text: el limón
    answer: lemon
    category: 14. Fruit and vegetables
  - text: el melocotón
    answer: peach
    category: 14. Fruit and vegetables
  - text: la cereza
    answer: cherry
    category: 14. Fruit and vegetables
  - text: la sandía
    answer: watermelon
    category: 14. Fruit and vegetables
  - text: la piña
    answer: pineapple
    category: 14. Fruit and vegetables
  - text: la patata
    answer: potato
    category: 14. Fruit and vegetables
  - text: el tomate
    answer: tomato
    category: 14. Fruit and vegetables
  - text: la zanahoria
    answer: carrot
    category: 14. Fruit and vegetables
  - text: la cebolla
    answer: onion
    category: 14. Fruit and vegetables
  - text: el ajo
    answer: garlic
    category: 14. Fruit and vegetables
  - text: el pepino
    answer: cucumber
    category: 14. Fruit and vegetables
  - text: las judías
    answer: beans
    category: 14. Fruit and vegetables
  - text: la lechuga
    answer: lettuce
    category: 14. Fruit and vegetables
  - text: bueno
    answer: good
    category: 15. The commonest adjectives
  - text: malo
    answer: bad
    category: 15. The commonest adjectives
  - text: grande
    answer: big
    accept: [large]
    category: 15. The commonest adjectives
  - text: pequeño
    answer: small
    accept: [little]
    category: 15. The commonest adjectives
  - text: nuevo
    answer: new
    category: 15. The commonest adjectives
  - text: viejo
    answer: old
    category: 15. The commonest adjectives
  - text: joven
    answer: young
    category: 15. The commonest adjectives
  - text: largo
    answer: long
    category: 15. The commonest adjectives
  - text: corto
    answer: short
    category: 15. The commonest adjectives
  - text: caliente
    answer: hot
    category: 15. The commonest adjectives
  - text: frío
    answer: cold
    category: 15. The commonest adjectives
  - text: fácil
    answer: easy
    category: 15. The commonest adjectives
  - text: difícil
    answer: difficult
    accept: [hard]
    category: 15. The commonest adjectives
  - text: bonito
    answer: beautiful
    accept: [lovely, pretty]
    category: 15. The commonest adjectives
  - text: feo
    answer: ugly
    category: 15. The commonest adjectives
  - text: rápido
    answer: fast
    accept: [quick, rapid]
    category: 15. The commonest adjectives
  - text: lento
    answer: slow
    category: 15. The commonest adjectives
  - text: importante
    answer: important
    category: 15. The commonest adjectives
  - text: verdadero
    answer: "true"
    category: 15. The commonest adjectives
  - text: falso
    answer: "false"
    accept: [untrue]
    category: 15. The commonest adjectives
  - text: quién
    answer: who
    category: 16. Question words and little words
  - text: qué
    answer: what
    category: 16. Question words and little words
  - text: dónde
    answer: where
    category: 16. Question words and little words
  - text: cuándo
    answer: when
    category: 16. Question words and little words
  - text: por qué
    answer: why
    category: 16. Question words and little words
  - text: cómo
    answer: how
    category: 16. Question words and little words
  - text: cuánto
    answer: how much
    category: 16. Question words and little words
  - text: cuál
    answer: which
    category: 16. Question words and little words
  - text: "y"
    answer: and
    category: 16. Question words and little words
  - text: o
    answer: or
    category: 16. Question words and little words
  - text: pero
    answer: but
    category: 16. Question words and little words
  - text: con
    answer: with
    category: 16. Question words and little words
  - text: sin
    answer: without
    category: 16. Question words and little words
  - text: también
    answer: also
    accept: [too, as well]
    category: 16. Question words and little words
  - text: muy
    answer: very
    category: 16. Question words and little words
  - text: solo
    answer: only
    accept: [just]
    category: 16. Question words and little words
  - text: todo
    answer: everything
    accept: [all]
    category: 16. Question words and little words
  - text: nada
    answer: nothing
    category: 16. Question words and little words
  - text: algo
    answer: something
    category: 16. Question words and little words
  - text: alguien
    answer: someone
    accept: [somebody]
    category: 16. Question words and little words
  - text: comer
    answer: to eat
    accept: [eat]
    category: 17. Verbs of the day
  - text: beber
    answer: to drink
    accept: [drink]
    category: 17. Verbs of the day
  - text: dormir
    answer: to sleep
    accept: [sleep]
    category: 17. Verbs of the day
  - text: despertarse
    answer: to wake up
    accept: [wake, awake, awaken, wake up]
    category: 17. Verbs of the day
  - text: levantarse
    answer: to get up
    accept: [get out of bed, rise, get up]
    category: 17. Verbs of the day
  - text: lavar
    answer: to wash
    accept: [wash]
    category: 17. Verbs of the day
  - text: vestirse
    answer: to get dressed
    accept: [dress, get dressed]
    category: 17. Verbs of the day
  - text: cocinar
    answer: to cook
    accept: [cook]
    category: 17. Verbs of the day
  - text: limpiar
    answer: to clean
    accept: [clean]
    category: 17. Verbs of the day
  - text: trabajar
    answer: to work
    accept: [work]
    category: 17. Verbs of the day
  - text: jugar
    answer: to play
    accept: [play]
    category: 17. Verbs of the day
  - text: caminar
    answer: to walk
    accept: [walk]
    category: 17. Verbs of the day
  - text: correr
    answer: to run
    accept: [run]
    category: 17. Verbs of the day
  - text: sentarse
    answer: to sit down
    accept: [sit, sit down]
    category: 17. Verbs of the day
  - text: abrir
    answer: to open
    accept: [open]
    category: 17. Verbs of the day
  - text: cerrar
    answer: to close
    accept: [shut, close]
    category: 17. Verbs of the day
  - text: empezar
    answer: to begin
    accept: [start, begin]
    category: 17. Verbs of the day
  - text: terminar
    answer: to finish
    accept: [end, complete, finish]
    category: 17. Verbs of the day
  - text: esperar
    answer: to wait
    accept: [wait]
    category: 17. Verbs of the day
  - text: descansar
    answer: to rest
    accept: [rest]
    category: 17. Verbs of the day
  - text: la casa
    answer: house
    category: 18. The home
  - text: el piso
    answer: flat
    accept: [apartment]
    category: 18. The home
  - text: el dormitorio
    answer: bedroom
    category: 18. The home
  - text: la cocina
    answer: kitchen
    category: 18. The home
  - text: el baño
    answer: bathroom
    category: 18. The home
  - text: el salón
    answer: living room
    accept: [sitting room, lounge]
    category: 18. The home
  - text: el jardín
    answer: garden
    accept: [yard]
    category: 18. The home
  - text: la puerta
    answer: door
    category: 18. The home
  - text: la ventana
    answer: window
    category: 18. The home
  - text: la pared
    answer: wall
    category: 18. The home
  - text: el suelo
    answer: floor
    category: 18. The home
  - text: el tejado
    answer: roof
    category: 18. The home
  - text: la escalera
    answer: stairs
    accept: [staircase, stairway, steps]
    category: 18. The home
  - text: la mesa
    answer: table
    category: 18. The home
  - text: la silla
    answer: chair
    category: 18. The home
  - text: la cama
    answer: bed
    category: 18. The home
  - text: el sofá
    answer: sofa
    accept: [couch, settee]
    category: 18. The home
  - text: la lámpara
    answer: lamp
    category: 18. The home
  - text: la llave
    answer: key
    category: 18. The home
  - text: el espejo
    answer: mirror
    category: 18. The home
  - text: el teléfono
    answer: telephone
    accept: [phone]
    category: 19. Everyday things
  - text: el ordenador
    answer: computer
    category: 19. Everyday things
  - text: la televisión
    answer: television
    accept: [TV, telly, television set]
    category: 19. Everyday things
  - text: la nevera
    answer: fridge
    accept: [refrigerator]
    category: 19. Everyday things
  - text: el horno
    answer: oven
    category: 19. Everyday things
  - text: la ducha
    answer: shower
    category: 19. Everyday things
  - text: el jabón
    answer: soap
    category: 19. Everyday things
  - text: la toalla
    answer: towel
    category: 19. Everyday things
  - text: el cepillo de dientes
    answer: toothbrush
    category: 19. Everyday things
  - text: la manta
    answer: blanket
    category: 19. Everyday things
  - text: la almohada
    answer: pillow
    category: 19. Everyday things
  - text: la caja
    answer: box
    category: 19. Everyday things
  - text: el papel
    answer: paper
    category: 19. Everyday things
  - text: las tijeras
    answer: scissors
    category: 19. Everyday things
  - text: el paraguas
    answer: umbrella
    category: 19. Everyday things
  - text: las gafas
    answer: glasses
    accept: [spectacles, eyeglasses]
    category: 19. Everyday things
  - text: el reloj
    answer: clock
    category: 19. Everyday things
  - text: el regalo
    answer: gift
    accept: [present]
    category: 19. Everyday things
  - text: la foto
    answer: photo
    accept: [photograph, picture]
    category: 19. Everyday things
  - text: el periódico
    answer: newspaper
    accept: [paper]
    category: 19. Everyday things
  - text: la ropa
    answer: clothes
    accept: [clothing]
    category: 20. Clothes
  - text: la camisa
    answer: shirt
    category: 20. Clothes
  - text: la camiseta
    answer: T-shirt
    accept: [tee shirt, tee-shirt]
    category: 20. Clothes
  - text: los pantalones
    answer: trousers
    accept: [pants]
    category: 20. Clothes
  - text: la falda
    answer: skirt
    category: 20. Clothes
  - text: el vestido
    answer: dress
    category: 20. Clothes
  - text: el abrigo
    answer: coat
    category: 20. Clothes
  - text: la chaqueta
    answer: jacket
    category: 20. Clothes
  - text: el jersey
    answer: jumper
    accept: [sweater, pullover, jersey]
    category: 20. Clothes
  - text: el zapato
    answer: shoe
    category: 20. Clothes
  - text: el calcetín
    answer: sock
    category: 20. Clothes
  - text: la bota
    answer: boot
    category: 20. Clothes
  - text: el sombrero
    answer: hat
    category: 20. Clothes
  - text: la bufanda
    answer: scarf
    category: 20. Clothes
  - text: el guante
    answer: glove
    category: 20. Clothes
  - text: el cinturón
    answer: belt
    category: 20. Clothes
  - text: el bolsillo
    answer: pocket
    category: 20. Clothes
  - text: el botón
    answer: button
    category: 20. Clothes
  - text: el pijama
    answer: pyjamas
    accept: [pajamas]
    category: 20. Clothes
  - text: el anillo
    answer: ring
    category: 20. Clothes
  - text: leer
    answer: to read
    accept: [read]
    category: 21. Verbs of learning
  - text: escribir
    answer: to write
    accept: [write]
    category: 21. Verbs of learning
  - text: escuchar
    answer: to listen
    accept: [listen to, listen]
    category: 21. Verbs of learning
  - text: mirar
    answer: to look at
    accept: [look, watch, look at]
    category: 21. Verbs of learning
  - text: aprender
    answer: to learn
    accept: [learn]
    category: 21. Verbs of learning
  - text: enseñar
    answer: to teach
    accept: [teach]
    category: 21. Verbs of learning
  - text: entender
    answer: to understand
    accept: [understand]
    category: 21. Verbs of learning
  - text: preguntar
    answer: to ask
    accept: [ask]
    category: 21. Verbs of learning
  - text: responder
    answer: to reply
    accept: [answer, respond, reply]
    category: 21. Verbs of learning
  - text: repetir
    answer: to repeat
    accept: [repeat]
    category: 21. Verbs of learning
  - text: explicar
    answer: to explain
    accept: [explain]
    category: 21. Verbs of learning
  - text: recordar
    answer: to remember
    accept: [recall, recollect, remember]
    category: 21. Verbs of learning
  - text: olvidar
    answer: to forget
    accept: [forget]
    category: 21. Verbs of learning
  - text: contar
    answer: to count
    accept: [count]
    category: 21. Verbs of learning
  - text: dibujar
    answer: to draw
    accept: [draw]
    category: 21. Verbs of learning
  - text: traducir
    answer: to translate
    accept: [translate]
    category: 21. Verbs of learning
  - text: ayudar
    answer: to help
    accept: [assist, help]
    category: 21. Verbs of learning
  - text: elegir
    answer: to choose
    accept: [pick, select, choose]
    category: 21. Verbs of learning
  - text: mostrar
    answer: to show
    accept: [show]
    category: 21. Verbs of learning
  - text: estudiar
    answer: to study
    accept: [study]
    category: 21. Verbs of learning
  - text: la ciudad
    answer: city
    accept: [town]
    category: 22. In town
  - text: el pueblo
    answer: village
    category: 22. In town
  - text: la calle
    answer: street
    category: 22. In town
  - text: la tienda
    answer: shop
    accept: [store]
    category: 22. In town
  - text: el mercado
    answer: market
    category: 22. In town
  - text: el supermercado
    answer: supermarket
    category: 22. In town
  - text: la panadería
    answer: bakery
    accept: [baker's, baker's shop]
    category: 22. In town
  - text: el banco
    answer: bank
    category: 22. In town
  - text: la oficina de correos
    answer: post office
    category: 22. In town
  - text: la biblioteca
    answer: library
    category: 22. In town
  - text: el hospital
    answer: hospital
    category: 22. In town
  - text: la farmacia
    answer: pharmacy
    accept: [chemist's, chemist, drugstore]
    category: 22. In town
  - text: el museo
    answer: museum
    category: 22. In town
  - text: el cine
    answer: cinema
    accept: [movie theater, movie theatre]
    category: 22. In town
  - text: el parque
    answer: park
    category: 22. In town
  - text: el puente
    answer: bridge
    category: 22. In town
  - text: la iglesia
    answer: church
    category: 22. In town
  - text: la mezquita
    answer: mosque
    category: 22. In town
  - text: el hotel
    answer: hotel
    category: 22. In town
  - text: la policía
    answer: police
    category: 22. In town
  - text: el coche
    answer: car
    accept: [automobile]
    category: 23. Travel
  - text: el autobús
    answer: bus
    category: 23. Travel
  - text: el tren
    answer: train
    category: 23. Travel
  - text: el avión
    answer: plane
    accept: [aeroplane, airplane, aircraft]
    category: 23. Travel
  - text: el barco
    answer: boat
    category: 23. Travel
  - text: la bicicleta
    answer: bicycle
    accept: [bike]
    category: 23. Travel
  - text: el taxi
    answer: taxi
    accept: [cab, taxicab]
    category: 23. Travel
  - text: la estación
    answer: station
    accept: [train station, railway station, railroad station]
    category: 23. Travel
  - text: el aeropuerto
    answer: airport
    category: 23. Travel
  - text: el billete
    answer: ticket
    category: 23. Travel
  - text: el pasaporte
    answer: passport
    category: 23. Travel
  - text: la maleta
    answer: suitcase
    accept: [case]
    category: 23. Travel
  - text: el mapa
    answer: map
    category: 23. Travel
  - text: el viaje
    answer: journey
    accept: [trip]
    category: 23. Travel
  - text: las vacaciones
    answer: holidays
    accept: [holiday, vacation]
    category: 23. Travel
  - text: el país
    answer: country
    category: 23. Travel
  - text: la playa
    answer: beach
    category: 23. Travel
  - text: el semáforo
    answer: traffic lights
    accept: [traffic light, stoplight, traffic signal]
    category: 23. Travel
  - text: la frontera
    answer: border
    accept: [frontier]
    category: 23. Travel
  - text: el turista
    answer: tourist
    category: 23. Travel
  - text: aquí
    answer: here
    category: 24. Where and when
  - text: allí
    answer: there
    category: 24. Where and when
  - text: la izquierda
    answer: left
    category: 24. Where and when
  - text: la derecha
    answer: right
    category: 24. Where and when
  - text: todo recto
    answer: straight ahead
    accept: [straight on, straight]
    category: 24. Where and when
  - text: cerca
    answer: near
    accept: [close, nearby]
    category: 24. Where and when
  - text: lejos
    answer: far
    accept: [far away]
    category: 24. Where and when
  - text: debajo
    answer: under
    accept: [below, beneath, underneath]
    category: 24. Where and when
  - text: detrás
    answer: behind
    category: 24. Where and when
  - text: entre
    answer: between
    category: 24. Where and when
  - text: dentro
    answer: inside
    category: 24. Where and when
  - text: fuera
    answer: outside
    category: 24. Where and when
  - text: el norte
    answer: north
    category: 24. Where and when
  - text: el sur
    answer: south
    category: 24. Where and when
  - text: el este
    answer: east
    category: 24. Where and when
  - text: el oeste
    answer: west
    category: 24. Where and when
  - text: ahora
    answer: now
    category: 24. Where and when
  - text: siempre
    answer: always
    category: 24. Where and when
  - text: nunca
    answer: never
    category: 24. Where and when
  - text: a menudo
    answer: often
    accept: [frequently]
    category: 24. Where and when
  - text: el sol
    answer: sun
    category: 25. Weather and nature
  - text: la luna
    answer: moon
    category: 25. Weather and nature
  - text: la estrella
    answer: star
    category: 25. Weather and nature
  - text: el cielo
    answer: sky
    category: 25. Weather and nature
  - text: la nube
    answer: cloud
    category: 25. Weather and nature
  - text: la lluvia
    answer: rain
    category: 25. Weather and nature
  - text: la nieve
    answer: snow
    category: 25. Weather and nature
  - text: el viento
    answer: wind
    category: 25. Weather and nature
  - text: la tormenta
    answer: storm
    category: 25. Weather and nature
  - text: la niebla
    answer: fog
    category: 25. Weather and nature
  - text: el fuego
    answer: fire
    category: 25. Weather and nature
  - text: el aire
    answer: air
    category: 25. Weather and nature
  - text: el mar
    answer: sea
    category: 25. Weather and nature
  - text: el río
    answer: river
    category: 25. Weather and nature
  - text: el lago
    answer: lake
    category: 25. Weather and nature
  - text: la montaña
    answer: mountain
    category: 25. Weather and nature
  - text: el bosque
    answer: forest
    accept: [wood, woods]
    category: 25. Weather and nature
  - text: el árbol
    answer: tree
    category: 25. Weather and nature
  - text: la flor
    answer: flower
    category: 25. Weather and nature
  - text: el mundo
    answer: world
    category: 25. Weather and nature
  - text: el animal
    answer: animal
    category: 26. Animals
  - text: el perro
    answer: dog
    category: 26. Animals
  - text: el gato
    answer: cat
    category: 26. Animals
  - text: el pájaro
    answer: bird
    category: 26. Animals
  - text: el caballo
    answer: horse
    category: 26. Animals
  - text: la vaca
    answer: cow
    category: 26. Animals
  - text: la oveja
    answer: sheep
    category: 26. Animals
  - text: la cabra
    answer: goat
    category: 26. Animals
  - text: el cerdo
    answer: pig
    category: 26. Animals
  - text: el conejo
    answer: rabbit
    category: 26. Animals
  - text: el ratón
    answer: mouse
    category: 26. Animals
  - text: el pato
    answer: duck
    category: 26. Animals
  - text: el burro
    answer: donkey
    category: 26. Animals
  - text: el camello
    answer: camel
    category: 26. Animals
  - text: el león
    answer: lion
    category: 26. Animals
  - text: el elefante
    answer: elephant
    category: 26. Animals
  - text: el oso
    answer: bear
    category: 26. Animals
  - text: el lobo
    answer: wolf
    category: 26. Animals
  - text: la abeja
    answer: bee
    category: 26. Animals
  - text: la araña
    answer: spider
    category: 26. Animals
  - text: feliz
    answer: happy
    category: 27. Feelings and health
  - text: triste
    answer: sad
    category: 27. Feelings and health
  - text: cansado
    answer: tired
    category: 27. Feelings and health
  - text: enfadado
    answer: angry
    accept: [cross, mad]
    category: 27. Feelings and health
  - text: enfermo
    answer: ill
    accept: [sick, unwell]
    category: 27. Feelings and health
  - text: fuerte
    answer: strong
    category: 27. Feelings and health
  - text: débil
    answer: weak
    category: 27. Feelings and health
  - text: amable
    answer: kind
    category: 27. Feelings and health
  - text: inteligente
    answer: intelligent
    accept: [clever, smart]
    category: 27. Feelings and health
  - text: tímido
    answer: shy
    category: 27. Feelings and health
  - text: el miedo
    answer: fear
    category: 27. Feelings and health
  - text: el hambre
    answer: hunger
    category: 27. Feelings and health
  - text: la sed
    answer: thirst
    category: 27. Feelings and health
  - text: el dolor
    answer: pain
    accept: [ache]
    category: 27. Feelings and health
  - text: la fiebre
    answer: fever
    accept: [temperature, high temperature]
    category: 27. Feelings and health
  - text: la salud
    answer: health
    category: 27. Feelings and health
  - text: el medicamento
    answer: medicine
    accept: [medication, drug, remedy]
    category: 27. Feelings and health
  - text: el médico
    answer: doctor
    accept: [physician]
    category: 27. Feelings and health
  - text: reír
    answer: to laugh
    accept: [laugh]
    category: 27. Feelings and health
  - text: llorar
    answer: to cry
    accept: [weep, cry]
    category: 27. Feelings and health
  - text: el trabajo
    answer: job
    accept: [work]
    category: 28. Work and money
  - text: la oficina
    answer: office
    category: 28. Work and money
  - text: el dinero
    answer: money
    category: 28. Work and money
  - text: el precio
    answer: price
    category: 28. Work and money
  - text: la cartera
    answer: wallet
    accept: [billfold]
    category: 28. Work and money
  - text: el jefe
    answer: boss
    category: 28. Work and money
  - text: el cliente
    answer: customer
    accept: [client]
    category: 28. Work and money
  - text: la enfermera
    answer: nurse
    category: 28. Work and money
  - text: el agricultor
    answer: farmer
    category: 28. Work and money
  - text: el conductor
    answer: driver
    category: 28. Work and money
  - text: el ingeniero
    answer: engineer
    category: 28. Work and money
  - text: el abogado
    answer: lawyer
    accept: [attorney, solicitor]
    category: 28. Work and money
  - text: comprar
    answer: to buy
    accept: [purchase, buy]
    category: 28. Work and money
  - text: vender
    answer: to sell
    accept: [sell]
    category: 28. Work and money
  - text: pagar
    answer: to pay
    accept: [pay]
    category: 28. Work and money
  - text: costar
    answer: to cost
    accept: [cost]
    category: 28. Work and money
  - text: caro
    answer: expensive
    accept: [dear, costly]
    category: 28. Work and money
  - text: barato
    answer: cheap
    accept: [inexpensive]
    category: 28. Work and money
  - text: rico
    answer: rich
    accept: [wealthy]
    category: 28. Work and money
  - text: pobre
    answer: poor
    category: 28. Work and money
  - text: el deporte
    answer: sport
    accept: [sports]
    category: 29. Free time
  - text: el fútbol
    answer: football
    accept: [soccer]
    category: 29. Free time
  - text: la pelota
    answer: ball
    category: 29. Free time
  - text: el equipo
    answer: team
    category: 29. Free time
  - text: el juguete
    answer: toy
    category: 29. Free time
  - text: la música
    answer: music
    category: 29. Free time
  - text: la canción
    answer: song
    category: 29. Free time
  - text: la película
    answer: film
    accept: [movie]
    category: 29. Free time
  - text: la fiesta
    answer: party
    category: 29. Free time
  - text: la guitarra
    answer: guitar
    category: 29. Free time
  - text: la piscina
    answer: swimming pool
    accept: [pool]
    category: 29. Free time
  - text: cantar
    answer: to sing
    accept: [sing]
    category: 29. Free time
  - text: bailar
    answer: to dance
    accept: [dance]
    category: 29. Free time
  - text: nadar
    answer: to swim
    accept: [swim]
    category: 29. Free time
  - text: saltar
    answer: to jump
    accept: [leap, jump]
    category: 29. Free time
  - text: ganar
    answer: to win
    accept: [win]
    category: 29. Free time
  - text: perder
    answer: to lose
    accept: [lose]
    category: 29. Free time
  - text: viajar
    answer: to travel
    accept: [travel]
    category: 29. Free time
  - text: visitar
    answer: to visit
    accept: [visit]
    category: 29. Free time
  - text: invitar
    answer: to invite
    accept: [invite]
    category: 29. Free time
  - text: llegar
    answer: to arrive
    accept: [arrive]
    category: 30. More verbs and adjectives
  - text: salir
    answer: to go out
    accept: [exit, go outside, go out]
    category: 30. More verbs and adjectives
  - text: entrar
    answer: to go in
    accept: [enter, come in, go inside, go in]
    category: 30. More verbs and adjectives
  - text: volver
    answer: to come back
    accept: [return, go back, come back]
    category: 30. More verbs and adjectives
  - text: quedarse
    answer: to stay
    accept: [remain, stay]
    category: 30. More verbs and adjectives
  - text: traer
    answer: to bring
    accept: [bring]
    category: 30. More verbs and adjectives
  - text: enviar
    answer: to send
    accept: [send]
    category: 30. More verbs and adjectives
  - text: buscar
    answer: to look for
    accept: [search for, search, seek, look for]
    category: 30. More verbs and adjectives
  - text: usar
    answer: to use
    accept: [use]
    category: 30. More verbs and adjectives
  - text: cambiar
    answer: to change
    accept: [alter, change]
    category: 30. More verbs and adjectives
  - text: caer
    answer: to fall
    accept: [fall down, fall over, fall]
    category: 30. More verbs and adjectives
  - text: creer
    answer: to believe
    accept: [believe]
    category: 30. More verbs and adjectives
  - text: lleno
    answer: full
    category: 30. More verbs and adjectives
  - text: vacío
    answer: empty
    category: 30. More verbs and adjectives
  - text: sucio
    answer: dirty
    category: 30. More verbs and adjectives
  - text: pesado
    answer: heavy
    category: 30. More verbs and adjectives
  - text: mojado
    answer: wet
    category: 30. More verbs and adjectives
  - text: seco
    answer: dry
    category: 30. More verbs and adjectives
  - text: peligroso
    answer: dangerous
    category: 30. More verbs and adjectives
  - text: diferente
    answer: different
    category: 30. More verbs and adjectives
