title: "Spanish: everyday words"
description: 600 everyday words in Spanish, in 30 lessons of 20
language: es
text_language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hello
    answer: hola
    category: 1. Los saludos
  - text: goodbye
    answer: adiós
    accept: [hasta luego, chao, chau]
    category: 1. Los saludos
  - text: good morning
    answer: buenos días
    accept: [buen día]
    category: 1. Los saludos
  - text: good evening
    answer: buenas tardes
    accept: [buenas noches]
    category: 1. Los saludos
  - text: good night
    answer: buenas noches
    category: 1. Los saludos
  - text: please
    answer: por favor
    category: 1. Los saludos
  - text: thank you
    answer: gracias
    category: 1. Los saludos
  - text: you're welcome
    answer: de nada
    accept: [no hay de qué, por nada, con gusto]
    category: 1. Los saludos
  - text: sorry
    answer: lo siento
    accept: [perdón, perdona, perdone, disculpa, disculpe]
    category: 1. Los saludos
  - text: excuse me
    answer: perdón
    accept: [perdone, perdona, disculpe, disculpa, con permiso, permiso]
    category: 1. Los saludos
  - text: "yes"
    answer: sí
    category: 1. Los saludos
  - text: "no"
    answer: "no"
    category: 1. Los saludos
  - text: maybe
    answer: quizás
    accept: [quizá, tal vez, a lo mejor, puede ser]
    category: 1. Los saludos
  - text: welcome
    answer: bienvenido
    accept: [bienvenida, bienvenidos, bienvenidas]
    category: 1. Los saludos
  - text: see you soon
    answer: hasta pronto
    accept: [hasta luego, nos vemos, nos vemos pronto]
    category: 1. Los saludos
  - text: "how are you?"
    answer: cómo estás
    accept: [qué tal, cómo está, cómo está usted, qué tal estás]
    category: 1. Los saludos
  - text: my name is
    answer: me llamo
    accept: [mi nombre es]
    category: 1. Los saludos
  - text: I don't understand
    answer: no entiendo
    accept: [no comprendo, no lo entiendo]
    category: 1. Los saludos
  - text: good luck
    answer: buena suerte
    accept: [suerte]
    category: 1. Los saludos
  - text: congratulations
    answer: felicidades
    accept: [enhorabuena, felicitaciones]
    category: 1. Los saludos
  - text: one
    answer: uno
    accept: [un, una]
    category: 2. Los números hasta el 20
  - text: two
    answer: dos
    category: 2. Los números hasta el 20
  - text: three
    answer: tres
    category: 2. Los números hasta el 20
  - text: four
    answer: cuatro
    category: 2. Los números hasta el 20
  - text: five
    answer: cinco
    category: 2. Los números hasta el 20
  - text: six
    answer: seis
    category: 2. Los números hasta el 20
  - text: seven
    answer: siete
    category: 2. Los números hasta el 20
  - text: eight
    answer: ocho
    category: 2. Los números hasta el 20
  - text: nine
    answer: nueve
    category: 2. Los números hasta el 20
  - text: ten
    answer: diez
    category: 2. Los números hasta el 20
  - text: eleven
    answer: once
    category: 2. Los números hasta el 20
  - text: twelve
    answer: doce
    category: 2. Los números hasta el 20
  - text: thirteen
    answer: trece
    category: 2. Los números hasta el 20
  - text: fourteen
    answer: catorce
    category: 2. Los números hasta el 20
  - text: fifteen
    answer: quince
    category: 2. Los números hasta el 20
  - text: sixteen
    answer: dieciséis
    category: 2. Los números hasta el 20
  - text: seventeen
    answer: diecisiete
    category: 2. Los números hasta el 20
  - text: eighteen
    answer: dieciocho
    category: 2. Los números hasta el 20
  - text: nineteen
    answer: diecinueve
    category: 2. Los números hasta el 20
  - text: twenty
    answer: veinte
    category: 2. Los números hasta el 20
  - text: zero
    answer: cero
    category: 3. Números grandes y cantidades
  - text: thirty
    answer: treinta
    category: 3. Números grandes y cantidades
  - text: forty
    answer: cuarenta
    category: 3. Números grandes y cantidades
  - text: fifty
    answer: cincuenta
    category: 3. Números grandes y cantidades
  - text: sixty
    answer: sesenta
    category: 3. Números grandes y cantidades
  - text: seventy
    answer: setenta
    category: 3. Números grandes y cantidades
  - text: eighty
    answer: ochenta
    category: 3. Números grandes y cantidades
  - text: ninety
    answer: noventa
    category: 3. Números grandes y cantidades
  - text: hundred
    answer: cien
    accept: [ciento]
    category: 3. Números grandes y cantidades
  - text: thousand
    answer: mil
    category: 3. Números grandes y cantidades
  - text: million
    answer: millón
    accept: [el millón, un millón]
    note: el millón
    category: 3. Números grandes y cantidades
  - text: first
    answer: primero
    accept: [primera, primer]
    category: 3. Números grandes y cantidades
  - text: second (2nd)
    answer: segundo
    accept: [segunda]
    category: 3. Números grandes y cantidades
  - text: third (3rd)
    answer: tercero
    accept: [tercera, tercer]
    category: 3. Números grandes y cantidades
  - text: last (final)
    answer: último
    accept: [última]
    category: 3. Números grandes y cantidades
  - text: half
    answer: mitad
    accept: [la mitad, medio, media]
    note: la mitad
    category: 3. Números grandes y cantidades
  - text: a lot
    answer: mucho
    accept: [mucha, muchos, muchas]
    category: 3. Números grandes y cantidades
  - text: a little
    answer: un poco
    accept: [poco, un poquito]
    category: 3. Números grandes y cantidades
  - text: more
    answer: más
    category: 3. Números grandes y cantidades
  - text: less
    answer: menos
    category: 3. Números grandes y cantidades
  - text: Monday
    answer: lunes
    accept: [el lunes]
    note: el lunes
    category: 4. Los días y la hora
  - text: Tuesday
    answer: martes
    accept: [el martes]
    note: el martes
    category: 4. Los días y la hora
  - text: Wednesday
    answer: miércoles
    accept: [el miércoles]
    note: el miércoles
    category: 4. Los días y la hora
  - text: Thursday
    answer: jueves
    accept: [el jueves]
    note: el jueves
    category: 4. Los días y la hora
  - text: Friday
    answer: viernes
    accept: [el viernes]
    note: el viernes
    category: 4. Los días y la hora
  - text: Saturday
    answer: sábado
    accept: [el sábado]
    note: el sábado
    category: 4. Los días y la hora
  - text: Sunday
    answer: domingo
    accept: [el domingo]
    note: el domingo
    category: 4. Los días y la hora
  - text: day
    answer: día
    accept: [el día]
    note: el día
    category: 4. Los días y la hora
  - text: week
    answer: semana
    accept: [la semana]
    note: la semana
    category: 4. Los días y la hora
  - text: weekend
    answer: fin de semana
    accept: [el fin de semana]
    note: el fin de semana
    category: 4. Los días y la hora
  - text: today
    answer: hoy
    category: 4. Los días y la hora
  - text: tomorrow
    answer: mañana
    category: 4. Los días y la hora
  - text: yesterday
    answer: ayer
    category: 4. Los días y la hora
  - text: afternoon
    answer: tarde
    accept: [la tarde]
    note: la tarde
    category: 4. Los días y la hora
  - text: evening
    answer: tarde
    accept: [la tarde, el atardecer, la noche, el anochecer]
    note: la tarde
    category: 4. Los días y la hora
  - text: night
    answer: noche
    accept: [la noche]
    note: la noche
    category: 4. Los días y la hora
  - text: hour
    answer: hora
    accept: [la hora]
    note: la hora
    category: 4. Los días y la hora
  - text: minute
    answer: minuto
    accept: [el minuto]
    note: el minuto
    category: 4. Los días y la hora
  - text: noon
    answer: mediodía
    accept: [el mediodía]
    note: el mediodía
    category: 4. Los días y la hora
  - text: midnight
    answer: medianoche
    accept: [la medianoche]
    note: la medianoche
    category: 4. Los días y la hora
  - text: January
    answer: enero
    category: 5. Los meses y las estaciones
  - text: February
    answer: febrero
    category: 5. Los meses y las estaciones
  - text: March
    answer: marzo
    category: 5. Los meses y las estaciones
  - text: April
    answer: abril
    category: 5. Los meses y las estaciones
  - text: May
    answer: mayo
    category: 5. Los meses y las estaciones
  - text: June
    answer: junio
    category: 5. Los meses y las estaciones
  - text: July
    answer: julio
    category: 5. Los meses y las estaciones
  - text: August
    answer: agosto
    category: 5. Los meses y las estaciones
  - text: September
    answer: septiembre
    accept: [setiembre]
    category: 5. Los meses y las estaciones
  - text: October
    answer: octubre
    category: 5. Los meses y las estaciones
  - text: November
    answer: noviembre
    category: 5. Los meses y las estaciones
  - text: December
    answer: diciembre
    category: 5. Los meses y las estaciones
  - text: spring (season)
    answer: primavera
    accept: [la primavera]
    note: la primavera
    category: 5. Los meses y las estaciones
  - text: summer
    answer: verano
    accept: [el verano]
    note: el verano
    category: 5. Los meses y las estaciones
  - text: autumn
    answer: otoño
    accept: [el otoño]
    note: el otoño
    category: 5. Los meses y las estaciones
  - text: winter
    answer: invierno
    accept: [el invierno]
    note: el invierno
    category: 5. Los meses y las estaciones
  - text: month
    answer: mes
    accept: [el mes]
    note: el mes
    category: 5. Los meses y las estaciones
  - text: year
    answer: año
    accept: [el año]
    note: el año
    category: 5. Los meses y las estaciones
  - text: birthday
    answer: cumpleaños
    accept: [el cumpleaños]
    note: el cumpleaños
    category: 5. Los meses y las estaciones
  - text: date (in a calendar)
    answer: fecha
    accept: [la fecha]
    note: la fecha
    category: 5. Los meses y las estaciones
  - text: colour
    answer: color
    accept: [el color]
    note: el color
    category: 6. Los colores y las formas
  - text: red
    answer: rojo
    accept: [roja]
    category: 6. Los colores y las formas
  - text: blue
    answer: azul
    category: 6. Los colores y las formas
  - text: green
    answer: verde
    category: 6. Los colores y las formas
  - text: yellow
    answer: amarillo
    accept: [amarilla]
    category: 6. Los colores y las formas
  - text: black
    answer: negro
    accept: [negra]
    category: 6. Los colores y las formas
  - text: white
    answer: blanco
    accept: [blanca]
    category: 6. Los colores y las formas
  - text: grey
    answer: gris
    category: 6. Los colores y las formas
  - text: brown
    answer: marrón
    accept: [café, castaño, castaña, pardo, parda]
    category: 6. Los colores y las formas
  - text: pink
    answer: rosa
    accept: [rosado, rosada]
    category: 6. Los colores y las formas
  - text: purple
    answer: morado
    accept: [morada, violeta, púrpura]
    category: 6. Los colores y las formas
  - text: orange (colour)
    answer: naranja
    accept: [anaranjado, anaranjada]
    category: 6. Los colores y las formas
  - text: dark
    answer: oscuro
    accept: [oscura]
    category: 6. Los colores y las formas
  - text: circle
    answer: círculo
    accept: [el círculo]
    note: el círculo
    category: 6. Los colores y las formas
  - text: square (shape)
    answer: cuadrado
    accept: [el cuadrado]
    note: el cuadrado
    category: 6. Los colores y las formas
  - text: triangle
    answer: triángulo
    accept: [el triángulo]
    note: el triángulo
    category: 6. Los colores y las formas
  - text: rectangle
    answer: rectángulo
    accept: [el rectángulo]
    note: el rectángulo
    category: 6. Los colores y las formas
  - text: line
    answer: línea
    accept: [la línea, la raya]
    note: la línea
    category: 6. Los colores y las formas
  - text: shape
    answer: forma
    accept: [la forma, la figura]
    note: la forma
    category: 6. Los colores y las formas
  - text: size
    answer: tamaño
    accept: [el tamaño, la talla]
    note: el tamaño
    category: 6. Los colores y las formas
  - text: family
    answer: familia
    accept: [la familia]
    note: la familia
    category: 7. La familia
  - text: mother
    answer: madre
    accept: [la madre, la mamá]
    note: la madre
    category: 7. La familia
  - text: father
    answer: padre
    accept: [el padre, el papá]
    note: el padre
    category: 7. La familia
  - text: parents
    answer: padres
    accept: [los padres, los papás]
    note: los padres (m. pl.)
    category: 7. La familia
  - text: son
    answer: hijo
    accept: [el hijo]
    note: el hijo
    category: 7. La familia
  - text: daughter
    answer: hija
    accept: [la hija]
    note: la hija
    category: 7. La familia
  - text: brother
    answer: hermano
    accept: [el hermano]
    note: el hermano
    category: 7. La familia
  - text: sister
    answer: hermana
    accept: [la hermana]
    note: la hermana
    category: 7. La familia
  - text: grandmother
    answer: abuela
    accept: [la abuela]
    note: la abuela
    category: 7. La familia
  - text: grandfather
    answer: abuelo
    accept: [el abuelo]
    note: el abuelo
    category: 7. La familia
  - text: uncle
    answer: tío
    accept: [el tío]
    note: el tío
    category: 7. La familia
  - text: aunt
    answer: tía
    accept: [la tía]
    note: la tía
    category: 7. La familia
  - text: cousin (male)
    answer: primo
    accept: [el primo]
    note: el primo
    category: 7. La familia
  - text: husband
    answer: marido
    accept: [el marido, el esposo]
    note: el marido
    category: 7. La familia
  - text: wife
    answer: esposa
    accept: [la esposa, la mujer]
    note: la esposa
    category: 7. La familia
  - text: baby
    answer: bebé
    accept: [el bebé, la bebé]
    note: el bebé
    category: 7. La familia
  - text: child
    answer: niño
    accept: [el niño, la niña, el hijo, la hija]
    note: el niño
    category: 7. La familia
  - text: nephew
    answer: sobrino
    accept: [el sobrino]
    note: el sobrino
    category: 7. La familia
  - text: niece
    answer: sobrina
    accept: [la sobrina]
    note: la sobrina
    category: 7. La familia
  - text: twin (male)
    answer: gemelo
    accept: [el gemelo, el mellizo]
    note: el gemelo
    category: 7. La familia
  - text: man
    answer: hombre
    accept: [el hombre]
    note: el hombre
    category: 8. La gente
  - text: woman
    answer: mujer
    accept: [la mujer]
    note: la mujer
    category: 8. La gente
  - text: boy
    answer: chico
    accept: [el chico, el niño, el muchacho]
    note: el chico
    category: 8. La gente
  - text: girl
    answer: chica
    accept: [la chica, la niña, la muchacha]
    note: la chica
    category: 8. La gente
  - text: friend (male)
    answer: amigo
    accept: [el amigo]
    note: el amigo
    category: 8. La gente
  - text: neighbour (male)
    answer: vecino
    accept: [el vecino]
    note: el vecino
    category: 8. La gente
  - text: person
    answer: persona
    accept: [la persona]
    note: la persona
    category: 8. La gente
  - text: people
    answer: gente
    accept: [la gente, las personas]
    note: la gente
    category: 8. La gente
  - text: adult
    answer: adulto
    accept: [el adulto, la adulta]
    note: el adulto
    category: 8. La gente
  - text: name
    answer: nombre
    accept: [el nombre]
    note: el nombre
    category: 8. La gente
  - text: surname
    answer: apellido
    accept: [el apellido]
    note: el apellido
    category: 8. La gente
  - text: age
    answer: edad
    accept: [la edad]
    note: la edad
    category: 8. La gente
  - text: address
    answer: dirección
    accept: [la dirección, el domicilio]
    note: la dirección
    category: 8. La gente
  - text: guest (male)
    answer: invitado
    accept: [el invitado, el huésped]
    note: el invitado
    category: 8. La gente
  - text: I
    answer: yo
    category: 8. La gente
  - text: you (one friend)
    answer: tú
    accept: [vos]
    category: 8. La gente
  - text: he
    answer: él
    category: 8. La gente
  - text: she
    answer: ella
    category: 8. La gente
  - text: we
    answer: nosotros
    accept: [nosotras]
    category: 8. La gente
  - text: they
    answer: ellos
    accept: [ellas]
    category: 8. La gente
  - text: to be
    answer: ser
    accept: [estar]
    category: 9. Los verbos más comunes
  - text: to have
    answer: tener
    accept: [haber]
    category: 9. Los verbos más comunes
  - text: to do
    answer: hacer
    category: 9. Los verbos más comunes
  - text: to go
    answer: ir
    accept: [irse]
    category: 9. Los verbos más comunes
  - text: to come
    answer: venir
    category: 9. Los verbos más comunes
  - text: to want
    answer: querer
    accept: [desear]
    category: 9. Los verbos más comunes
  - text: to be able to
    answer: poder
    accept: [ser capaz de]
    category: 9. Los verbos más comunes
  - text: to have to
    answer: tener que
    accept: [deber]
    category: 9. Los verbos más comunes
  - text: to say
    answer: decir
    category: 9. Los verbos más comunes
  - text: to see
    answer: ver
    category: 9. Los verbos más comunes
  - text: to know (a fact)
    answer: saber
    category: 9. Los verbos más comunes
  - text: to give
    answer: dar
    category: 9. Los verbos más comunes
  - text: to take
    answer: tomar
    accept: [coger, agarrar, llevar]
    category: 9. Los verbos más comunes
  - text: to put
    answer: poner
    accept: [colocar, meter]
    category: 9. Los verbos más comunes
  - text: to find
    answer: encontrar
    accept: [hallar]
    category: 9. Los verbos más comunes
  - text: to think
    answer: pensar
    category: 9. Los verbos más comunes
  - text: to speak
    answer: hablar
    category: 9. Los verbos más comunes
  - text: to live (be alive)
    answer: vivir
    category: 9. Los verbos más comunes
  - text: to need
    answer: necesitar
    category: 9. Los verbos más comunes
  - text: to love
    answer: amar
    accept: [querer, encantar]
    category: 9. Los verbos más comunes
  - text: body
    answer: cuerpo
    accept: [el cuerpo]
    note: el cuerpo
    category: 10. El cuerpo
  - text: head
    answer: cabeza
    accept: [la cabeza]
    note: la cabeza
    category: 10. El cuerpo
  - text: face
    answer: cara
    accept: [la cara, el rostro]
    note: la cara
    category: 10. El cuerpo
  - text: hair
    answer: pelo
    accept: [el pelo, el cabello]
    note: el pelo
    category: 10. El cuerpo
  - text: eye
    answer: ojo
    accept: [el ojo]
    note: el ojo
    category: 10. El cuerpo
  - text: ear
    answer: oreja
    accept: [la oreja, el oído]
    note: la oreja
    category: 10. El cuerpo
  - text: nose
    answer: nariz
    accept: [la nariz]
    note: la nariz
    category: 10. El cuerpo
  - text: mouth
    answer: boca
    accept: [la boca]
    note: la boca
    category: 10. El cuerpo
  - text: tooth
    answer: diente
    accept: [el diente]
    note: el diente
    category: 10. El cuerpo
  - text: neck
    answer: cuello
    accept: [el cuello]
    note: el cuello
    category: 10. El cuerpo
  - text: shoulder
    answer: hombro
    accept: [el hombro]
    note: el hombro
    category: 10. El cuerpo
  - text: arm
    answer: brazo
    accept: [el brazo]
    note: el brazo
    category: 10. El cuerpo
  - text: hand
    answer: mano
    accept: [la mano]
    note: la mano
    category: 10. El cuerpo
  - text: finger
    answer: dedo
    accept: [el dedo]
    note: el dedo
    category: 10. El cuerpo
  - text: back (of the body)
    answer: espalda
    accept: [la espalda]
    note: la espalda
    category: 10. El cuerpo
  - text: stomach
    answer: estómago
    accept: [el estómago, la barriga, la tripa, el vientre, la panza]
    note: el estómago
    category: 10. El cuerpo
  - text: leg
    answer: pierna
    accept: [la pierna]
    note: la pierna
    category: 10. El cuerpo
  - text: knee
    answer: rodilla
    accept: [la rodilla]
    note: la rodilla
    category: 10. El cuerpo
  - text: foot
    answer: pie
    accept: [el pie]
    note: el pie
    category: 10. El cuerpo
  - text: heart
    answer: corazón
    accept: [el corazón]
    note: el corazón
    category: 10. El cuerpo
  - text: school
    answer: escuela
    accept: [la escuela, el colegio]
    note: la escuela
    category: 11. La escuela
  - text: teacher (male)
    answer: profesor
    accept: [el profesor, el maestro]
    note: el profesor
    category: 11. La escuela
  - text: pupil (male)
    answer: alumno
    accept: [el alumno, el estudiante]
    note: el alumno
    category: 11. La escuela
  - text: classroom
    answer: aula
    accept: [el aula, la clase, el salón de clases, el salón de clase, la sala de clases]
    note: el aula (f.)
    category: 11. La escuela
  - text: lesson
    answer: lección
    accept: [la lección, la clase]
    note: la lección
    category: 11. La escuela
  - text: homework
    answer: deberes
    accept: [los deberes, la tarea, las tareas]
    note: los deberes (m. pl.)
    category: 11. La escuela
  - text: book
    answer: libro
    accept: [el libro]
    note: el libro
    category: 11. La escuela
  - text: exercise book
    answer: cuaderno
    accept: [el cuaderno, la libreta]
    note: el cuaderno
    category: 11. La escuela
  - text: pen
    answer: bolígrafo
    accept: [el bolígrafo, el boli, la pluma, el lapicero, la lapicera, la birome]
    note: el bolígrafo
    category: 11. La escuela
  - text: pencil
    answer: lápiz
    accept: [el lápiz]
    note: el lápiz
    category: 11. La escuela
  - text: eraser
    answer: goma
    accept: [la goma, la goma de borrar, el borrador]
    note: la goma
    category: 11. La escuela
  - text: ruler (for measuring)
    answer: regla
    accept: [la regla]
    note: la regla
    category: 11. La escuela
  - text: schoolbag
    answer: mochila
    accept: [la mochila, la cartera]
    note: la mochila
    category: 11. La escuela
  - text: blackboard
    answer: pizarra
    accept: [la pizarra, el pizarrón, el encerado, el tablero]
    note: la pizarra
    category: 11. La escuela
  - text: question
    answer: pregunta
    accept: [la pregunta]
    note: la pregunta
    category: 11. La escuela
  - text: answer
    answer: respuesta
    accept: [la respuesta, la contestación]
    note: la respuesta
    category: 11. La escuela
  - text: exam
    answer: examen
    accept: [el examen, la prueba]
    note: el examen
    category: 11. La escuela
  - text: word
    answer: palabra
    accept: [la palabra]
    note: la palabra
    category: 11. La escuela
  - text: page
    answer: página
    accept: [la página]
    note: la página
    category: 11. La escuela
  - text: dictionary
    answer: diccionario
    accept: [el diccionario]
    note: el diccionario
    category: 11. La escuela
  - text: food
    answer: comida
    accept: [la comida, el alimento, los alimentos]
    note: la comida
    category: 12. La comida
  - text: bread
    answer: pan
    accept: [el pan]
    note: el pan
    category: 12. La comida
  - text: butter
    answer: mantequilla
    accept: [la mantequilla, la manteca]
    note: la mantequilla
    category: 12. La comida
  - text: cheese
    answer: queso
    accept: [el queso]
    note: el queso
    category: 12. La comida
  - text: egg
    answer: huevo
    accept: [el huevo]
    note: el huevo
    category: 12. La comida
  - text: meat
    answer: carne
    accept: [la carne]
    note: la carne
    category: 12. La comida
  - text: chicken
    answer: pollo
    accept: [el pollo]
    note: el pollo
    category: 12. La comida
  - text: fish
    answer: pescado
    accept: [el pescado, el pez]
    note: el pescado
    category: 12. La comida
  - text: rice
    answer: arroz
    accept: [el arroz]
    note: el arroz
    category: 12. La comida
  - text: pasta
    answer: pasta
    accept: [la pasta]
    note: la pasta
    category: 12. La comida
  - text: soup
    answer: sopa
    accept: [la sopa]
    note: la sopa
    category: 12. La comida
  - text: salad
    answer: ensalada
    accept: [la ensalada]
    note: la ensalada
    category: 12. La comida
  - text: sugar
    answer: azúcar
    accept: [el azúcar, la azúcar]
    note: el azúcar
    category: 12. La comida
  - text: salt
    answer: sal
    accept: [la sal]
    note: la sal
    category: 12. La comida
  - text: pepper (spice)
    answer: pimienta
    accept: [la pimienta]
    note: la pimienta
    category: 12. La comida
  - text: oil
    answer: aceite
    accept: [el aceite]
    note: el aceite
    category: 12. La comida
  - text: flour
    answer: harina
    accept: [la harina]
    note: la harina
    category: 12. La comida
  - text: cake
    answer: pastel
    accept: [el pastel, la tarta, la torta, el bizcocho]
    note: el pastel
    category: 12. La comida
  - text: chocolate
    answer: chocolate
    accept: [el chocolate]
    note: el chocolate
    category: 12. La comida
  - text: ice cream
    answer: helado
    accept: [el helado]
    note: el helado
    category: 12. La comida
  - text: water
    answer: agua
    accept: [el agua]
    note: el agua (f.)
    category: 13. Las comidas y las bebidas
  - text: milk
    answer: leche
    accept: [la leche]
    note: la leche
    category: 13. Las comidas y las bebidas
  - text: coffee
    answer: café
    accept: [el café]
    note: el café
    category: 13. Las comidas y las bebidas
  - text: tea
    answer: té
    accept: [el té]
    note: el té
    category: 13. Las comidas y las bebidas
  - text: juice
    answer: zumo
    accept: [el zumo, el jugo]
    note: el zumo
    category: 13. Las comidas y las bebidas
  - text: breakfast
    answer: desayuno
    accept: [el desayuno]
    note: el desayuno
    category: 13. Las comidas y las bebidas
  - text: lunch
    answer: almuerzo
    accept: [el almuerzo, la comida]
    note: el almuerzo
    category: 13. Las comidas y las bebidas
  - text: dinner
    answer: cena
    accept: [la cena]
    note: la cena
    category: 13. Las comidas y las bebidas
  - text: restaurant
    answer: restaurante
    accept: [el restaurante]
    note: el restaurante
    category: 13. Las comidas y las bebidas
  - text: menu
    answer: menú
    accept: [el menú, la carta]
    note: el menú
    category: 13. Las comidas y las bebidas
  - text: bill (in a restaurant)
    answer: cuenta
    accept: [la cuenta]
    note: la cuenta
    category: 13. Las comidas y las bebidas
  - text: waiter
    answer: camarero
    accept: [el camarero, el mesero, el mozo, la camarera, la mesera]
    note: el camarero
    category: 13. Las comidas y las bebidas
  - text: plate
    answer: plato
    accept: [el plato]
    note: el plato
    category: 13. Las comidas y las bebidas
  - text: glass (for drinking)
    answer: vaso
    accept: [el vaso, la copa]
    note: el vaso
    category: 13. Las comidas y las bebidas
  - text: cup
    answer: taza
    accept: [la taza]
    note: la taza
    category: 13. Las comidas y las bebidas
  - text: bottle
    answer: botella
    accept: [la botella]
    note: la botella
    category: 13. Las comidas y las bebidas
  - text: knife
    answer: cuchillo
    accept: [el cuchillo]
    note: el cuchillo
    category: 13. Las comidas y las bebidas
  - text: fork
    answer: tenedor
    accept: [el tenedor]
    note: el tenedor
    category: 13. Las comidas y las bebidas
  - text: spoon
    answer: cuchara
    accept: [la cuchara]
    note: la cuchara
    category: 13. Las comidas y las bebidas
  - text: sandwich
    answer: bocadillo
    accept: [el bocadillo, el sándwich, el emparedado, el bocata]
    note: el bocadillo
    category: 13. Las comidas y las bebidas
  - text: fruit
    answer: fruta
    accept: [la fruta]
    note: la fruta
    category: 14. Las frutas y las verduras
  - text: vegetable
    answer: verdura
    accept: [la verdura, la hortaliza, el vegetal]
    note: la verdura
    category: 14. Las frutas y las verduras
  - text: apple
    answer: manzana
    accept: [la manzana]
    note: la manzana
    category: 14. Las frutas y las verduras
  - text: pear
    answer: pera
    accept: [la pera]
    note: la pera
    category: 14. Las frutas y las verduras
  - text: banana
    answer: plátano
    accept: [el plátano, la banana, el banano]
    note: el plátano
    category: 14. Las frutas y las verduras
  - text: strawberry
    answer: fresa
    accept: [la fresa, la frutilla]
    note: la fresa
    category: 14. Las frutas y las verduras
  - text: grapes
    answer: uvas
    accept: [las uvas, la uva]
    note: las uvas (f. pl.)
    category: 14. Las frutas y las verduras
  - text: lemon
    answer: limón
    accept: [el limón]
    note: el limón
    category: 14. Las frutas y las verduras
  - text: peach
    answer: melocotón
    accept: [el melocotón, el durazno]
    note: el melocotón
    category: 14. Las frutas y las verduras
  - text: cherry
    answer: cereza
    accept: [la cereza]
    note: la cereza
    category: 14. Las frutas y las verduras
  - text: watermelon
    answer: sandía
    accept: [la sandía]
    note: la sandía
    category: 14. Las frutas y las verduras
  - text: pineapple
    answer: piña
    accept: [la piña, el ananá, el ananás]
    note: la piña
    category: 14. Las frutas y las verduras
  - text: potato
    answer: patata
    accept: [la patata, la papa]
    note: la patata
    category: 14. Las frutas y las verduras
  - text: tomato
    answer: tomate
    accept: [el tomate, el jitomate]
    note: el tomate
    category: 14. Las frutas y las verduras
  - text: carrot
    answer: zanahoria
    accept: [la zanahoria]
    note: la zanahoria
    category: 14. Las frutas y las verduras
  - text: onion
    answer: cebolla
    accept: [la cebolla]
    note: la cebolla
    category: 14. Las frutas y las verduras
  - text: garlic
    answer: ajo
    accept: [el ajo]
    note: el ajo
    category: 14. Las frutas y las verduras
  - text: cucumber
    answer: pepino
    accept: [el pepino]
    note: el pepino
    category: 14. Las frutas y las verduras
  - text: beans
    answer: judías
    accept: [las judías, las alubias, los frijoles, los porotos, las habichuelas]
    note: las judías (f. pl.)
    category: 14. Las frutas y las verduras
  - text: lettuce
    answer: lechuga
    accept: [la lechuga]
    note: la lechuga
    category: 14. Las frutas y las verduras
  - text: good
    answer: bueno
    accept: [buena, buen]
    category: 15. Los adjetivos más comunes
  - text: bad
    answer: malo
    accept: [mala, mal]
    category: 15. Los adjetivos más comunes
  - text: big
    answer: grande
    accept: [gran]
    category: 15. Los adjetivos más comunes
  - text: small
    answer: pequeño
    accept: [pequeña, chico, chica]
    category: 15. Los adjetivos más comunes
  - text: new
    answer: nuevo
    accept: [nueva]
    category: 15. Los adjetivos más comunes
  - text: old
    answer: viejo
    accept: [vieja, antiguo, antigua, mayor]
    category: 15. Los adjetivos más comunes
  - text: young
    answer: joven
    category: 15. Los adjetivos más comunes
  - text: long
    answer: largo
    accept: [larga]
    category: 15. Los adjetivos más comunes
  - text: short (not long)
    answer: corto
    accept: [corta]
    category: 15. Los adjetivos más comunes
  - text: hot
    answer: caliente
    accept: [caluroso, calurosa]
    category: 15. Los adjetivos más comunes
  - text: cold
    answer: frío
    accept: [fría]
    category: 15. Los adjetivos más comunes
  - text: easy
    answer: fácil
    accept: [sencillo, sencilla]
    category: 15. Los adjetivos más comunes
  - text: difficult
    answer: difícil
    category: 15. Los adjetivos más comunes
  - text: beautiful
    answer: bonito
    accept: [bonita, hermoso, hermosa, bello, bella, lindo, linda, guapo, guapa, precioso, preciosa]
    category: 15. Los adjetivos más comunes
  - text: ugly
    answer: feo
    accept: [fea]
    category: 15. Los adjetivos más comunes
  - text: fast
    answer: rápido
    accept: [rápida, veloz]
    category: 15. Los adjetivos más comunes
  - text: slow
    answer: lento
    accept: [lenta]
    category: 15. Los adjetivos más comunes
  - text: important
    answer: importante
    category: 15. Los adjetivos más comunes
  - text: "true"
    answer: verdadero
    accept: [verdadera, cierto, cierta]
    category: 15. Los adjetivos más comunes
  - text: "false"
    answer: falso
    accept: [falsa]
    category: 15. Los adjetivos más comunes
  - text: who
    answer: quién
    accept: [quiénes]
    category: 16. Interrogativos y palabras cortas
  - text: what
    answer: qué
    category: 16. Interrogativos y palabras cortas
  - text: where
    answer: dónde
    accept: [adónde]
    category: 16. Interrogativos y palabras cortas
  - text: when
    answer: cuándo
    category: 16. Interrogativos y palabras cortas
  - text: why
    answer: por qué
    category: 16. Interrogativos y palabras cortas
  - text: how
    answer: cómo
    category: 16. Interrogativos y palabras cortas
  - text: how much
    answer: cuánto
    accept: [cuánta]
    category: 16. Interrogativos y palabras cortas
  - text: which
    answer: cuál
    accept: [cuáles, qué]
    category: 16. Interrogativos y palabras cortas
  - text: and
    answer: "y"
    category: 16. Interrogativos y palabras cortas
  - text: or
    answer: o
    category: 16. Interrogativos y palabras cortas
  - text: but
    answer: pero
    accept: [sino]
    category: 16. Interrogativos y palabras cortas
  - text: with
    answer: con
    category: 16. Interrogativos y palabras cortas
  - text: without
    answer: sin
    category: 16. Interrogativos y palabras cortas
  - text: also
    answer: también
    accept: [además]
    category: 16. Interrogativos y palabras cortas
  - text: very
    answer: muy
    category: 16. Interrogativos y palabras cortas
  - text: only
    answer: solo
    accept: [sólo, solamente, únicamente]
    category: 16. Interrogativos y palabras cortas
  - text: everything
    answer: todo
    category: 16. Interrogativos y palabras cortas
  - text: nothing
    answer: nada
    category: 16. Interrogativos y palabras cortas
  - text: something
    answer: algo
    accept: [alguna cosa]
    category: 16. Interrogativos y palabras cortas
  - text: someone
    answer: alguien
    category: 16. Interrogativos y palabras cortas
  - text: to eat
    answer: comer
    category: 17. Los verbos del día
  - text: to drink
    answer: beber
    accept: [tomar]
    category: 17. Los verbos del día
  - text: to sleep
    answer: dormir
    category: 17. Los verbos del día
  - text: to wake up
    answer: despertarse
    accept: [despertar]
    category: 17. Los verbos del día
  - text: to get up
    answer: levantarse
    category: 17. Los verbos del día
  - text: to wash
    answer: lavar
    accept: [lavarse]
    category: 17. Los verbos del día
  - text: to get dressed
    answer: vestirse
    category: 17. Los verbos del día
  - text: to cook
    answer: cocinar
    accept: [guisar]
    category: 17. Los verbos del día
  - text: to clean
    answer: limpiar
    category: 17. Los verbos del día
  - text: to work
    answer: trabajar
    category: 17. Los verbos del día
  - text: to play (a game)
    answer: jugar
    category: 17. Los verbos del día
  - text: to walk
    answer: caminar
    accept: [andar, pasear]
    category: 17. Los verbos del día
  - text: to run
    answer: correr
    category: 17. Los verbos del día
  - text: to sit down
    answer: sentarse
    category: 17. Los verbos del día
  - text: to open
    answer: abrir
    category: 17. Los verbos del día
  - text: to close
    answer: cerrar
    category: 17. Los verbos del día
  - text: to begin
    answer: empezar
    accept: [comenzar, iniciar]
    category: 17. Los verbos del día
  - text: to finish
    answer: terminar
    accept: [acabar, finalizar]
    category: 17. Los verbos del día
  - text: to wait
    answer: esperar
    accept: [aguardar]
    category: 17. Los verbos del día
  - text: to rest
    answer: descansar
    category: 17. Los verbos del día
  - text: house
    answer: casa
    accept: [la casa]
    note: la casa
    category: 18. La casa
  - text: flat (apartment)
    answer: piso
    accept: [el piso, el apartamento, el departamento]
    note: el piso
    category: 18. La casa
  - text: bedroom
    answer: dormitorio
    accept: [el dormitorio, la habitación, el cuarto, la recámara, la alcoba]
    note: el dormitorio
    category: 18. La casa
  - text: kitchen
    answer: cocina
    accept: [la cocina]
    note: la cocina
    category: 18. La casa
  - text: bathroom
    answer: baño
    accept: [el baño, el cuarto de baño]
    note: el baño
    category: 18. La casa
  - text: living room
    answer: salón
    accept: [el salón, la sala, la sala de estar, el cuarto de estar]
    note: el salón
    category: 18. La casa
  - text: garden
    answer: jardín
    accept: [el jardín]
    note: el jardín
    category: 18. La casa
  - text: door
    answer: puerta
    accept: [la puerta]
    note: la puerta
    category: 18. La casa
  - text: window
    answer: ventana
    accept: [la ventana]
    note: la ventana
    category: 18. La casa
  - text: wall
    answer: pared
    accept: [la pared, el muro]
    note: la pared
    category: 18. La casa
  - text: floor (of a room)
    answer: suelo
    accept: [el suelo, el piso]
    note: el suelo
    category: 18. La casa
  - text: roof
    answer: tejado
    accept: [el tejado, el techo]
    note: el tejado
    category: 18. La casa
  - text: stairs
    answer: escalera
    accept: [la escalera, las escaleras]
    note: la escalera
    category: 18. La casa
  - text: table
    answer: mesa
    accept: [la mesa]
    note: la mesa
    category: 18. La casa
  - text: chair
    answer: silla
    accept: [la silla]
    note: la silla
    category: 18. La casa
  - text: bed
    answer: cama
    accept: [la cama]
    note: la cama
    category: 18. La casa
  - text: sofa
    answer: sofá
    accept: [el sofá]
    note: el sofá
    category: 18. La casa
  - text: lamp
    answer: lámpara
    accept: [la lámpara]
    note: la lámpara
    category: 18. La casa
  - text: key
    answer: llave
    accept: [la llave]
    note: la llave
    category: 18. La casa
  - text: mirror
    answer: espejo
    accept: [el espejo]
    note: el espejo
    category: 18. La casa
  - text: telephone
    answer: teléfono
    accept: [el teléfono]
    note: el teléfono
    category: 19. Las cosas de cada día
  - text: computer
    answer: ordenador
    accept: [el ordenador, la computadora, el computador]
    note: el ordenador
    category: 19. Las cosas de cada día
  - text: television
    answer: televisión
    accept: [la televisión, el televisor, la tele]
    note: la televisión
    category: 19. Las cosas de cada día
  - text: fridge
    answer: nevera
    accept: [la nevera, el frigorífico, el refrigerador, la refrigeradora, la heladera]
    note: la nevera
    category: 19. Las cosas de cada día
  - text: oven
    answer: horno
    accept: [el horno]
    note: el horno
    category: 19. Las cosas de cada día
  - text: shower
    answer: ducha
    accept: [la ducha, la regadera]
    note: la ducha
    category: 19. Las cosas de cada día
  - text: soap
    answer: jabón
    accept: [el jabón]
    note: el jabón
    category: 19. Las cosas de cada día
  - text: towel
    answer: toalla
    accept: [la toalla]
    note: la toalla
    category: 19. Las cosas de cada día
  - text: toothbrush
    answer: cepillo de dientes
    accept: [el cepillo de dientes]
    note: el cepillo de dientes
    category: 19. Las cosas de cada día
  - text: blanket
    answer: manta
    accept: [la manta, la cobija, la frazada]
    note: la manta
    category: 19. Las cosas de cada día
  - text: pillow
    answer: almohada
    accept: [la almohada]
    note: la almohada
    category: 19. Las cosas de cada día
  - text: box
    answer: caja
    accept: [la caja]
    note: la caja
    category: 19. Las cosas de cada día
  - text: paper
    answer: papel
    accept: [el papel]
    note: el papel
    category: 19. Las cosas de cada día
  - text: scissors
    answer: tijeras
    accept: [las tijeras, la tijera]
    note: las tijeras (f. pl.)
    category: 19. Las cosas de cada día
  - text: umbrella
    answer: paraguas
    accept: [el paraguas]
    note: el paraguas
    category: 19. Las cosas de cada día
  - text: glasses (spectacles)
    answer: gafas
    accept: [las gafas, los lentes, los anteojos]
    note: las gafas (f. pl.)
    category: 19. Las cosas de cada día
  - text: clock
    answer: reloj
    accept: [el reloj]
    note: el reloj
    category: 19. Las cosas de cada día
  - text: gift
    answer: regalo
    accept: [el regalo, el obsequio]
    note: el regalo
    category: 19. Las cosas de cada día
  - text: photo
    answer: foto
    accept: [la foto, la fotografía]
    note: la foto
    category: 19. Las cosas de cada día
  - text: newspaper
    answer: periódico
    accept: [el periódico, el diario]
    note: el periódico
    category: 19. Las cosas de cada día
  - text: clothes
    answer: ropa
    accept: [la ropa]
    note: la ropa
    category: 20. La ropa
  - text: shirt
    answer: camisa
    accept: [la camisa]
    note: la camisa
    category: 20. La ropa
  - text: T-shirt
    answer: camiseta
    accept: [la camiseta, la playera, la remera, la polera]
    note: la camiseta
    category: 20. La ropa
  - text: trousers
    answer: pantalones
    accept: [los pantalones, el pantalón]
    note: los pantalones (m. pl.)
    category: 20. La ropa
  - text: skirt
    answer: falda
    accept: [la falda, la pollera]
    note: la falda
    category: 20. La ropa
  - text: dress
    answer: vestido
    accept: [el vestido]
    note: el vestido
    category: 20. La ropa
  - text: coat
    answer: abrigo
    accept: [el abrigo]
    note: el abrigo
    category: 20. La ropa
  - text: jacket
    answer: chaqueta
    accept: [la chaqueta, la cazadora, la chamarra, la campera, el saco]
    note: la chaqueta
    category: 20. La ropa
  - text: jumper
    answer: jersey
    accept: [el jersey, el suéter, el pulóver, la chompa]
    note: el jersey
    category: 20. La ropa
  - text: shoe
    answer: zapato
    accept: [el zapato]
    note: el zapato
    category: 20. La ropa
  - text: sock
    answer: calcetín
    accept: [el calcetín, la media]
    note: el calcetín
    category: 20. La ropa
  - text: boot
    answer: bota
    accept: [la bota]
    note: la bota
    category: 20. La ropa
  - text: hat
    answer: sombrero
    accept: [el sombrero, el gorro]
    note: el sombrero
    category: 20. La ropa
  - text: scarf
    answer: bufanda
    accept: [la bufanda]
    note: la bufanda
    category: 20. La ropa
  - text: glove
    answer: guante
    accept: [el guante]
    note: el guante
    category: 20. La ropa
  - text: belt
    answer: cinturón
    accept: [el cinturón, el cinto, la correa]
    note: el cinturón
    category: 20. La ropa
  - text: pocket
    answer: bolsillo
    accept: [el bolsillo]
    note: el bolsillo
    category: 20. La ropa
  - text: button
    answer: botón
    accept: [el botón]
    note: el botón
    category: 20. La ropa
  - text: pyjamas
    answer: pijama
    accept: [el pijama, la pijama, el piyama, la piyama]
    note: el pijama
    category: 20. La ropa
  - text: ring (jewellery)
    answer: anillo
    accept: [el anillo, la sortija]
    note: el anillo
    category: 20. La ropa
  - text: to read
    answer: leer
    category: 21. Los verbos para aprender
  - text: to write
    answer: escribir
    category: 21. Los verbos para aprender
  - text: to listen
    answer: escuchar
    category: 21. Los verbos para aprender
  - text: to look at
    answer: mirar
    category: 21. Los verbos para aprender
  - text: to learn
    answer: aprender
    category: 21. Los verbos para aprender
  - text: to teach
    answer: enseñar
    category: 21. Los verbos para aprender
  - text: to understand
    answer: entender
    accept: [comprender]
    category: 21. Los verbos para aprender
  - text: to ask (a question)
    answer: preguntar
    accept: [hacer una pregunta]
    category: 21. Los verbos para aprender
  - text: to reply
    answer: responder
    accept: [contestar]
    category: 21. Los verbos para aprender
  - text: to repeat
    answer: repetir
    category: 21. Los verbos para aprender
  - text: to explain
    answer: explicar
    category: 21. Los verbos para aprender
  - text: to remember
    answer: recordar
    accept: [acordarse, acordarse de]
    category: 21. Los verbos para aprender
  - text: to forget
    answer: olvidar
    accept: [olvidarse, olvidarse de]
    category: 21. Los verbos para aprender
  - text: to count
    answer: contar
    category: 21. Los verbos para aprender
  - text: to draw
    answer: dibujar
    category: 21. Los verbos para aprender
  - text: to translate
    answer: traducir
    category: 21. Los verbos para aprender
  - text: to help
    answer: ayudar
    category: 21. Los verbos para aprender
  - text: to choose
    answer: elegir
    accept: [escoger]
    category: 21. Los verbos para aprender
  - text: to show
    answer: mostrar
    accept: [enseñar]
    category: 21. Los verbos para aprender
  - text: to study
    answer: estudiar
    category: 21. Los verbos para aprender
  - text: city
    answer: ciudad
    accept: [la ciudad]
    note: la ciudad
    category: 22. En la ciudad
  - text: village
    answer: pueblo
    accept: [el pueblo, la aldea]
    note: el pueblo
    category: 22. En la ciudad
  - text: street
    answer: calle
    accept: [la calle]
    note: la calle
    category: 22. En la ciudad
  - text: shop
    answer: tienda
    accept: [la tienda, el comercio]
    note: la tienda
    category: 22. En la ciudad
  - text: market
    answer: mercado
    accept: [el mercado]
    note: el mercado
    category: 22. En la ciudad
  - text: supermarket
    answer: supermercado
    accept: [el supermercado, el súper]
    note: el supermercado
    category: 22. En la ciudad
  - text: bakery
    answer: panadería
    accept: [la panadería]
    note: la panadería
    category: 22. En la ciudad
  - text: bank
    answer: banco
    accept: [el banco]
    note: el banco
    category: 22. En la ciudad
  - text: post office
    answer: oficina de correos
    accept: [la oficina de correos, correos, el correo, la oficina de correo, la oficina postal]
    note: la oficina de correos
    category: 22. En la ciudad
  - text: library
    answer: biblioteca
    accept: [la biblioteca]
    note: la biblioteca
    category: 22. En la ciudad
  - text: hospital
    answer: hospital
    accept: [el hospital]
    note: el hospital
    category: 22. En la ciudad
  - text: pharmacy
    answer: farmacia
    accept: [la farmacia]
    note: la farmacia
    category: 22. En la ciudad
  - text: museum
    answer: museo
    accept: [el museo]
    note: el museo
    category: 22. En la ciudad
  - text: cinema
    answer: cine
    accept: [el cine]
    note: el cine
    category: 22. En la ciudad
  - text: park
    answer: parque
    accept: [el parque]
    note: el parque
    category: 22. En la ciudad
  - text: bridge
    answer: puente
    accept: [el puente]
    note: el puente
    category: 22. En la ciudad
  - text: church
    answer: iglesia
    accept: [la iglesia]
    note: la iglesia
    category: 22. En la ciudad
  - text: mosque
    answer: mezquita
    accept: [la mezquita]
    note: la mezquita
    category: 22. En la ciudad
  - text: hotel
    answer: hotel
    accept: [el hotel]
    note: el hotel
    category: 22. En la ciudad
  - text: police
    answer: policía
    accept: [la policía]
    note: la policía
    category: 22. En la ciudad
  - text: car
    answer: coche
    accept: [el coche, el carro, el auto, el automóvil]
    note: el coche
    category: 23. Los viajes
  - text: bus
    answer: autobús
    accept: [el autobús, el bus, el ómnibus, el camión, el colectivo, la guagua]
    note: el autobús
    category: 23. Los viajes
  - text: train
    answer: tren
    accept: [el tren]
    note: el tren
    category: 23. Los viajes
  - text: plane
    answer: avión
    accept: [el avión]
    note: el avión
    category: 23. Los viajes
  - text: boat
    answer: barco
    accept: [el barco, la barca, el bote]
    note: el barco
    category: 23. Los viajes
  - text: bicycle
    answer: bicicleta
    accept: [la bicicleta, la bici]
    note: la bicicleta
    category: 23. Los viajes
  - text: taxi
    answer: taxi
    accept: [el taxi]
    note: el taxi
    category: 23. Los viajes
  - text: station
    answer: estación
    accept: [la estación]
    note: la estación
    category: 23. Los viajes
  - text: airport
    answer: aeropuerto
    accept: [el aeropuerto]
    note: el aeropuerto
    category: 23. Los viajes
  - text: ticket
    answer: billete
    accept: [el billete, el boleto, el pasaje, el tiquete]
    note: el billete
    category: 23. Los viajes
  - text: passport
    answer: pasaporte
    accept: [el pasaporte]
    note: el pasaporte
    category: 23. Los viajes
  - text: suitcase
    answer: maleta
    accept: [la maleta, la valija]
    note: la maleta
    category: 23. Los viajes
  - text: map
    answer: mapa
    accept: [el mapa, el plano]
    note: el mapa
    category: 23. Los viajes
  - text: journey
    answer: viaje
    accept: [el viaje, el trayecto]
    note: el viaje
    category: 23. Los viajes
  - text: holidays
    answer: vacaciones
    accept: [las vacaciones]
    note: las vacaciones (f. pl.)
    category: 23. Los viajes
  - text: country
    answer: país
    accept: [el país]
    note: el país
    category: 23. Los viajes
  - text: beach
    answer: playa
    accept: [la playa]
    note: la playa
    category: 23. Los viajes
  - text: traffic lights
    answer: semáforo
    accept: [el semáforo, los semáforos]
    note: el semáforo
    category: 23. Los viajes
  - text: border
    answer: frontera
    accept: [la frontera]
    note: la frontera
    category: 23. Los viajes
  - text: tourist (male)
    answer: turista
    accept: [el turista]
    note: el turista
    category: 23. Los viajes
  - text: here
    answer: aquí
    accept: [acá]
    category: 24. Dónde y cuándo
  - text: there
    answer: allí
    accept: [ahí, allá]
    category: 24. Dónde y cuándo
  - text: left (side)
    answer: izquierda
    accept: [la izquierda, a la izquierda, izquierdo]
    note: la izquierda
    category: 24. Dónde y cuándo
  - text: right (side)
    answer: derecha
    accept: [la derecha, a la derecha, derecho]
    note: la derecha
    category: 24. Dónde y cuándo
  - text: straight ahead
    answer: todo recto
    accept: [recto, derecho, todo derecho, de frente]
    category: 24. Dónde y cuándo
  - text: near
    answer: cerca
    accept: [cerca de]
    category: 24. Dónde y cuándo
  - text: far
    answer: lejos
    accept: [lejos de]
    category: 24. Dónde y cuándo
  - text: under
    answer: debajo
    accept: [debajo de, bajo]
    category: 24. Dónde y cuándo
  - text: behind
    answer: detrás
    accept: [detrás de, atrás]
    category: 24. Dónde y cuándo
  - text: between
    answer: entre
    category: 24. Dónde y cuándo
  - text: inside
    answer: dentro
    accept: [dentro de, adentro]
    category: 24. Dónde y cuándo
  - text: outside
    answer: fuera
    accept: [fuera de, afuera]
    category: 24. Dónde y cuándo
  - text: north
    answer: norte
    accept: [el norte]
    note: el norte
    category: 24. Dónde y cuándo
  - text: south
    answer: sur
    accept: [el sur]
    note: el sur
    category: 24. Dónde y cuándo
  - text: east
    answer: este
    accept: [el este, el oriente]
    note: el este
    category: 24. Dónde y cuándo
  - text: west
    answer: oeste
    accept: [el oeste, el occidente]
    note: el oeste
    category: 24. Dónde y cuándo
  - text: now
    answer: ahora
    category: 24. Dónde y cuándo
  - text: always
    answer: siempre
    category: 24. Dónde y cuándo
  - text: never
    answer: nunca
    accept: [jamás]
    category: 24. Dónde y cuándo
  - text: often
    answer: a menudo
    accept: [frecuentemente, con frecuencia, muchas veces, seguido]
    category: 24. Dónde y cuándo
  - text: sun
    answer: sol
    accept: [el sol]
    note: el sol
    category: 25. El tiempo y la naturaleza
  - text: moon
    answer: luna
    accept: [la luna]
    note: la luna
    category: 25. El tiempo y la naturaleza
  - text: star
    answer: estrella
    accept: [la estrella]
    note: la estrella
    category: 25. El tiempo y la naturaleza
  - text: sky
    answer: cielo
    accept: [el cielo]
    note: el cielo
    category: 25. El tiempo y la naturaleza
  - text: cloud
    answer: nube
    accept: [la nube]
    note: la nube
    category: 25. El tiempo y la naturaleza
  - text: rain
    answer: lluvia
    accept: [la lluvia]
    note: la lluvia
    category: 25. El tiempo y la naturaleza
  - text: snow
    answer: nieve
    accept: [la nieve]
    note: la nieve
    category: 25. El tiempo y la naturaleza
  - text: wind
    answer: viento
    accept: [el viento]
    note: el viento
    category: 25. El tiempo y la naturaleza
  - text: storm
    answer: tormenta
    accept: [la tormenta, la tempestad, el temporal]
    note: la tormenta
    category: 25. El tiempo y la naturaleza
  - text: fog
    answer: niebla
    accept: [la niebla, la neblina]
    note: la niebla
    category: 25. El tiempo y la naturaleza
  - text: fire
    answer: fuego
    accept: [el fuego, el incendio]
    note: el fuego
    category: 25. El tiempo y la naturaleza
  - text: air
    answer: aire
    accept: [el aire]
    note: el aire
    category: 25. El tiempo y la naturaleza
  - text: sea
    answer: mar
    accept: [el mar, la mar]
    note: el mar
    category: 25. El tiempo y la naturaleza
  - text: river
    answer: río
    accept: [el río]
    note: el río
    category: 25. El tiempo y la naturaleza
  - text: lake
    answer: lago
    accept: [el lago]
    note: el lago
    category: 25. El tiempo y la naturaleza
  - text: mountain
    answer: montaña
    accept: [la montaña, el monte]
    note: la montaña
    category: 25. El tiempo y la naturaleza
  - text: forest
    answer: bosque
    accept: [el bosque]
    note: el bosque
    category: 25. El tiempo y la naturaleza
  - text: tree
    answer: árbol
    accept: [el árbol]
    note: el árbol
    category: 25. El tiempo y la naturaleza
  - text: flower
    answer: flor
    accept: [la flor]
    note: la flor
    category: 25. El tiempo y la naturaleza
  - text: world
    answer: mundo
    accept: [el mundo]
    note: el mundo
    category: 25. El tiempo y la naturaleza
  - text: animal
    answer: animal
    accept: [el animal]
    note: el animal
    category: 26. Los animales
  - text: dog
    answer: perro
    accept: [el perro, la perra]
    note: el perro
    category: 26. Los animales
  - text: cat
    answer: gato
    accept: [el gato, la gata]
    note: el gato
    category: 26. Los animales
  - text: bird
    answer: pájaro
    accept: [el pájaro, el ave]
    note: el pájaro
    category: 26. Los animales
  - text: horse
    answer: caballo
    accept: [el caballo]
    note: el caballo
    category: 26. Los animales
  - text: cow
    answer: vaca
    accept: [la vaca]
    note: la vaca
    category: 26. Los animales
  - text: sheep
    answer: oveja
    accept: [la oveja, el borrego]
    note: la oveja
    category: 26. Los animales
  - text: goat
    answer: cabra
    accept: [la cabra, el chivo]
    note: la cabra
    category: 26. Los animales
  - text: pig
    answer: cerdo
    accept: [el cerdo, el puerco, el cochino, el chancho]
    note: el cerdo
    category: 26. Los animales
  - text: rabbit
    answer: conejo
    accept: [el conejo]
    note: el conejo
    category: 26. Los animales
  - text: mouse
    answer: ratón
    accept: [el ratón]
    note: el ratón
    category: 26. Los animales
  - text: duck
    answer: pato
    accept: [el pato]
    note: el pato
    category: 26. Los animales
  - text: donkey
    answer: burro
    accept: [el burro, el asno]
    note: el burro
    category: 26. Los animales
  - text: camel
    answer: camello
    accept: [el camello]
    note: el camello
    category: 26. Los animales
  - text: lion
    answer: león
    accept: [el león]
    note: el león
    category: 26. Los animales
  - text: elephant
    answer: elefante
    accept: [el elefante]
    note: el elefante
    category: 26. Los animales
  - text: bear
    answer: oso
    accept: [el oso]
    note: el oso
    category: 26. Los animales
  - text: wolf
    answer: lobo
    accept: [el lobo]
    note: el lobo
    category: 26. Los animales
  - text: bee
    answer: abeja
    accept: [la abeja]
    note: la abeja
    category: 26. Los animales
  - text: spider
    answer: araña
    accept: [la araña]
    note: la araña
    category: 26. Los animales
  - text: happy
    answer: feliz
    accept: [contento, contenta, alegre]
    category: 27. Los sentimientos y la salud
  - text: sad
    answer: triste
    category: 27. Los sentimientos y la salud
  - text: tired
    answer: cansado
    accept: [cansada]
    category: 27. Los sentimientos y la salud
  - text: angry
    answer: enfadado
    accept: [enfadada, enojado, enojada]
    category: 27. Los sentimientos y la salud
  - text: ill
    answer: enfermo
    accept: [enferma, malo, mala]
    category: 27. Los sentimientos y la salud
  - text: strong
    answer: fuerte
    category: 27. Los sentimientos y la salud
  - text: weak
    answer: débil
    category: 27. Los sentimientos y la salud
  - text: kind
    answer: amable
    accept: [bondadoso, bondadosa]
    category: 27. Los sentimientos y la salud
  - text: intelligent
    answer: inteligente
    accept: [listo, lista]
    category: 27. Los sentimientos y la salud
  - text: shy
    answer: tímido
    accept: [tímida, vergonzoso, vergonzosa]
    category: 27. Los sentimientos y la salud
  - text: fear
    answer: miedo
    accept: [el miedo, el temor]
    note: el miedo
    category: 27. Los sentimientos y la salud
  - text: hunger
    answer: hambre
    accept: [el hambre]
    note: el hambre (f.)
    category: 27. Los sentimientos y la salud
  - text: thirst
    answer: sed
    accept: [la sed]
    note: la sed
    category: 27. Los sentimientos y la salud
  - text: pain
    answer: dolor
    accept: [el dolor]
    note: el dolor
    category: 27. Los sentimientos y la salud
  - text: fever
    answer: fiebre
    accept: [la fiebre]
    note: la fiebre
    category: 27. Los sentimientos y la salud
  - text: health
    answer: salud
    accept: [la salud]
    note: la salud
    category: 27. Los sentimientos y la salud
  - text: medicine (a remedy)
    answer: medicamento
    accept: [el medicamento, la medicina, el remedio]
    note: el medicamento
    category: 27. Los sentimientos y la salud
  - text: doctor (male)
    answer: médico
    accept: [el médico, el doctor]
    note: el médico
    category: 27. Los sentimientos y la salud
  - text: to laugh
    answer: reír
    accept: [reírse]
    category: 27. Los sentimientos y la salud
  - text: to cry
    answer: llorar
    category: 27. Los sentimientos y la salud
  - text: job
    answer: trabajo
    accept: [el trabajo, el empleo]
    note: el trabajo
    category: 28. El trabajo y el dinero
  - text: office
    answer: oficina
    accept: [la oficina, el despacho]
    note: la oficina
    category: 28. El trabajo y el dinero
  - text: money
    answer: dinero
    accept: [el dinero, la plata]
    note: el dinero
    category: 28. El trabajo y el dinero
  - text: price
    answer: precio
    accept: [el precio]
    note: el precio
    category: 28. El trabajo y el dinero
  - text: wallet
    answer: cartera
    accept: [la cartera, la billetera, el billetero]
    note: la cartera
    category: 28. El trabajo y el dinero
  - text: boss (male)
    answer: jefe
    accept: [el jefe, el patrón]
    note: el jefe
    category: 28. El trabajo y el dinero
  - text: customer (male)
    answer: cliente
    accept: [el cliente]
    note: el cliente
    category: 28. El trabajo y el dinero
  - text: nurse (female)
    answer: enfermera
    accept: [la enfermera]
    note: la enfermera
    category: 28. El trabajo y el dinero
  - text: farmer (male)
    answer: agricultor
    accept: [el agricultor, el granjero, el campesino]
    note: el agricultor
    category: 28. El trabajo y el dinero
  - text: driver (male)
    answer: conductor
    accept: [el conductor, el chófer, el chofer]
    note: el conductor
    category: 28. El trabajo y el dinero
  - text: engineer (male)
    answer: ingeniero
    accept: [el ingeniero]
    note: el ingeniero
    category: 28. El trabajo y el dinero
  - text: lawyer (male)
    answer: abogado
    accept: [el abogado]
    note: el abogado
    category: 28. El trabajo y el dinero
  - text: to buy
    answer: comprar
    category: 28. El trabajo y el dinero
  - text: to sell
    answer: vender
    category: 28. El trabajo y el dinero
  - text: to pay
    answer: pagar
    category: 28. El trabajo y el dinero
  - text: to cost
    answer: costar
    accept: [valer]
    category: 28. El trabajo y el dinero
  - text: expensive
    answer: caro
    accept: [cara, costoso, costosa]
    category: 28. El trabajo y el dinero
  - text: cheap
    answer: barato
    accept: [barata, económico, económica]
    category: 28. El trabajo y el dinero
  - text: rich
    answer: rico
    accept: [rica]
    category: 28. El trabajo y el dinero
  - text: poor
    answer: pobre
    category: 28. El trabajo y el dinero
  - text: sport
    answer: deporte
    accept: [el deporte]
    note: el deporte
    category: 29. El tiempo libre
  - text: football
    answer: fútbol
    accept: [el fútbol, el futbol]
    note: el fútbol
    category: 29. El tiempo libre
  - text: ball
    answer: pelota
    accept: [la pelota, el balón, la bola]
    note: la pelota
    category: 29. El tiempo libre
  - text: team
    answer: equipo
    accept: [el equipo]
    note: el equipo
    category: 29. El tiempo libre
  - text: toy
    answer: juguete
    accept: [el juguete]
    note: el juguete
    category: 29. El tiempo libre
  - text: music
    answer: música
    accept: [la música]
    note: la música
    category: 29. El tiempo libre
  - text: song
    answer: canción
    accept: [la canción]
    note: la canción
    category: 29. El tiempo libre
  - text: film
    answer: película
    accept: [la película, el filme, la peli]
    note: la película
    category: 29. El tiempo libre
  - text: party
    answer: fiesta
    accept: [la fiesta]
    note: la fiesta
    category: 29. El tiempo libre
  - text: guitar
    answer: guitarra
    accept: [la guitarra]
    note: la guitarra
    category: 29. El tiempo libre
  - text: swimming pool
    answer: piscina
    accept: [la piscina, la alberca, la pileta]
    note: la piscina
    category: 29. El tiempo libre
  - text: to sing
    answer: cantar
    category: 29. El tiempo libre
  - text: to dance
    answer: bailar
    accept: [danzar]
    category: 29. El tiempo libre
  - text: to swim
    answer: nadar
    category: 29. El tiempo libre
  - text: to jump
    answer: saltar
    accept: [brincar]
    category: 29. El tiempo libre
  - text: to win
    answer: ganar
    accept: [vencer]
    category: 29. El tiempo libre
  - text: to lose
    answer: perder
    category: 29. El tiempo libre
  - text: to travel
    answer: viajar
    category: 29. El tiempo libre
  - text: to visit
    answer: visitar
    category: 29. El tiempo libre
  - text: to invite
    answer: invitar
    category: 29. El tiempo libre
  - text: to arrive
    answer: llegar
    category: 30. Más verbos y adjetivos
  - text: to go out
    answer: salir
    category: 30. Más verbos y adjetivos
  - text: to go in
    answer: entrar
    category: 30. Más verbos y adjetivos
  - text: to come back
    answer: volver
    accept: [regresar]
    category: 30. Más verbos y adjetivos
  - text: to stay
    answer: quedarse
    accept: [quedar, permanecer]
    category: 30. Más verbos y adjetivos
  - text: to bring
    answer: traer
    accept: [llevar]
    category: 30. Más verbos y adjetivos
  - text: to send
    answer: enviar
    accept: [mandar]
    category: 30. Más verbos y adjetivos
  - text: to look for
    answer: buscar
    category: 30. Más verbos y adjetivos
  - text: to use
    answer: usar
    accept: [utilizar, emplear]
    category: 30. Más verbos y adjetivos
  - text: to change
    answer: cambiar
    category: 30. Más verbos y adjetivos
  - text: to fall
    answer: caer
    accept: [caerse]
    category: 30. Más verbos y adjetivos
  - text: to believe
    answer: creer
    category: 30. Más verbos y adjetivos
  - text: full
    answer: lleno
    accept: [llena]
    category: 30. Más verbos y adjetivos
  - text: empty
    answer: vacío
    accept: [vacía]
    category: 30. Más verbos y adjetivos
  - text: dirty
    answer: sucio
    accept: [sucia]
    category: 30. Más verbos y adjetivos
  - text: heavy
    answer: pesado
    accept: [pesada]
    category: 30. Más verbos y adjetivos
  - text: wet
    answer: mojado
    accept: [mojada]
    category: 30. Más verbos y adjetivos
  - text: dry
    answer: seco
    accept: [seca]
    category: 30. Más verbos y adjetivos
  - text: dangerous
    answer: peligroso
    accept: [peligrosa]
    category: 30. Más verbos y adjetivos
  - text: different
    answer: diferente
    accept: [distinto, distinta]
    category: 30. Más verbos y adjetivos
