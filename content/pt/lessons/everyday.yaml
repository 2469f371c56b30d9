title: "Portuguese: everyday words"
description: 600 everyday words in Portuguese, in 30 lessons of 20
language: pt
text_language: en
credit: The Quizzard project, MIT OR Apache-2.0; model-written and model-checked
questions:
  - text: hello
    answer: olá
    accept: [oi, alô]
    category: 1. Cumprimentos
  - text: goodbye
    answer: tchau
    accept: [adeus, até logo, chau]
    category: 1. Cumprimentos
  - text: good morning
    answer: bom dia
    category: 1. Cumprimentos
  - text: good evening
    answer: boa noite
    accept: [boa tarde]
    category: 1. Cumprimentos
  - text: good night
    answer: boa noite
    accept: [durma bem, dorme bem]
    category: 1. Cumprimentos
  - text: please
    answer: por favor
    accept: [se faz favor, faz favor, por gentileza]
    category: 1. Cumprimentos
  - text: thank you
    answer: obrigado
    accept: [obrigada]
    category: 1. Cumprimentos
  - text: you're welcome
    answer: de nada
    accept: [por nada, não há de quê, não tem de quê, imagina]
    category: 1. Cumprimentos
  - text: sorry
    answer: desculpe
    accept: [desculpa, perdão, sinto muito, me desculpe, me desculpa, lamento]
    category: 1. Cumprimentos
  - text: excuse me
    answer: com licença
    accept: [licença, dá licença, desculpe, desculpa]
    category: 1. Cumprimentos
  - text: "yes"
    answer: sim
    category: 1. Cumprimentos
  - text: "no"
    answer: não
    category: 1. Cumprimentos
  - text: maybe
    answer: talvez
    accept: [pode ser, se calhar]
    category: 1. Cumprimentos
  - text: welcome
    answer: bem-vindo
    accept: [bem-vinda, bem-vindos, bem-vindas, seja bem-vindo, seja bem-vinda]
    category: 1. Cumprimentos
  - text: see you soon
    answer: até breve
    accept: [até logo, até já, até mais]
    category: 1. Cumprimentos
  - text: "how are you?"
    answer: como vai
    accept: [como está, como estás, como você está, como está você, como vai você, como vais, tudo bem]
    category: 1. Cumprimentos
  - text: my name is
    answer: meu nome é
    accept: [o meu nome é, me chamo, eu me chamo, chamo-me, eu chamo-me]
    category: 1. Cumprimentos
  - text: I don't understand
    answer: não entendo
    accept: [eu não entendo, não entendi, eu não entendi, não compreendo, eu não compreendo, não percebo, eu não percebo]
    category: 1. Cumprimentos
  - text: good luck
    answer: boa sorte
    category: 1. Cumprimentos
  - text: congratulations
    answer: parabéns
    accept: [felicitações]
    category: 1. Cumprimentos
  - text: one
    answer: um
    accept: [uma]
    category: 2. Números até 20
  - text: two
    answer: dois
    accept: [duas]
    category: 2. Números até 20
  - text: three
    answer: três
    category: 2. Números até 20
  - text: four
    answer: quatro
    category: 2. Números até 20
  - text: five
    answer: cinco
    category: 2. Números até 20
  - text: six
    answer: seis
    category: 2. Números até 20
  - text: seven
    answer: sete
    category: 2. Números até 20
  - text: eight
    answer: oito
    category: 2. Números até 20
  - text: nine
    answer: nove
    category: 2. Números até 20
  - text: ten
    answer: dez
    category: 2. Números até 20
  - text: eleven
    answer: onze
    category: 2. Números até 20
  - text: twelve
    answer: doze
    category: 2. Números até 20
  - text: thirteen
    answer: treze
    category: 2. Números até 20
  - text: fourteen
    answer: catorze
    accept: [quatorze]
    category: 2. Números até 20
  - text: fifteen
    answer: quinze
    category: 2. Números até 20
  - text: sixteen
    answer: dezesseis
    accept: [dezasseis]
    category: 2. Números até 20
  - text: seventeen
    answer: dezessete
    accept: [dezassete]
    category: 2. Números até 20
  - text: eighteen
    answer: dezoito
    category: 2. Números até 20
  - text: nineteen
    answer: dezenove
    accept: [dezanove]
    category: 2. Números até 20
  - text: twenty
    answer: vinte
    category: 2. Números até 20
  - text: zero
    answer: zero
    category: 3. Números maiores e quantidades
  - text: thirty
    answer: trinta
    category: 3. Números maiores e quantidades
  - text: forty
    answer: quarenta
    category: 3. Números maiores e quantidades
  - text: fifty
    answer: cinquenta
    category: 3. Números maiores e quantidades
  - text: sixty
    answer: sessenta
    category: 3. Números maiores e quantidades
  - text: seventy
    answer: setenta
    category: 3. Números maiores e quantidades
  - text: eighty
    answer: oitenta
    category: 3. Números maiores e quantidades
  - text: ninety
    answer: noventa
    category: 3. Números maiores e quantidades
  - text: hundred
    answer: cem
    accept: [cento]
    category: 3. Números maiores e quantidades
  - text: thousand
    answer: mil
    category: 3. Números maiores e quantidades
  - text: million
    answer: milhão
    accept: [o milhão, um milhão]
    note: o milhão
    category: 3. Números maiores e quantidades
  - text: first
    answer: primeiro
    accept: [primeira]
    category: 3. Números maiores e quantidades
  - text: second (2nd)
    answer: segundo
    accept: [segunda]
    category: 3. Números maiores e quantidades
  - text: third (3rd)
    answer: terceiro
    accept: [terceira]
    category: 3. Números maiores e quantidades
  - text: last (final)
    answer: último
    accept: [última]
    category: 3. Números maiores e quantidades
  - text: half
    answer: metade
    accept: [a metade, meio, meia]
    note: a metade
    category: 3. Números maiores e quantidades
  - text: a lot
    answer: muito
    accept: [bastante, muita, muitos, muitas]
    category: 3. Números maiores e quantidades
  - text: a little
    answer: um pouco
    accept: [pouco, um pouquinho, um bocado, um bocadinho]
    category: 3. Números maiores e quantidades
  - text: more
    answer: mais
    category: 3. Números maiores e quantidades
  - text: less
    answer: menos
    category: 3. Números maiores e quantidades
  - text: Monday
    answer: segunda-feira
    accept: [a segunda-feira, a segunda]
    note: a segunda-feira
    category: 4. Os dias e as horas
  - text: Tuesday
    answer: terça-feira
    accept: [a terça-feira, a terça]
    note: a terça-feira
    category: 4. Os dias e as horas
  - text: Wednesday
    answer: quarta-feira
    accept: [a quarta-feira, a quarta]
    note: a quarta-feira
    category: 4. Os dias e as horas
  - text: Thursday
    answer: quinta-feira
    accept: [a quinta-feira, a quinta]
    note: a quinta-feira
    category: 4. Os dias e as horas
  - text: Friday
    answer: sexta-feira
    accept: [a sexta-feira, a sexta]
    note: a sexta-feira
    category: 4. Os dias e as horas
  - text: Saturday
    answer: sábado
    accept: [o sábado]
    note: o sábado
    category: 4. Os dias e as horas
  - text: Sunday
    answer: domingo
    accept: [o domingo]
    note: o domingo
    category: 4. Os dias e as horas
  - text: day
    answer: dia
    accept: [o dia]
    note: o dia
    category: 4. Os dias e as horas
  - text: week
    answer: semana
    accept: [a semana]
    note: a semana
    category: 4. Os dias e as horas
  - text: weekend
    answer: fim de semana
    accept: [o fim de semana, o final de semana, o fim-de-semana]
    note: o fim de semana
    category: 4. Os dias e as horas
  - text: today
    answer: hoje
    category: 4. Os dias e as horas
  - text: tomorrow
    answer: amanhã
    category: 4. Os dias e as horas
  - text: yesterday
    answer: ontem
    category: 4. Os dias e as horas
  - text: afternoon
    answer: tarde
    accept: [a tarde]
    note: a tarde
    category: 4. Os dias e as horas
  - text: evening
    answer: noite
    accept: [a noite, o anoitecer, a noitinha, o fim de tarde, o fim da tarde, o entardecer]
    note: a noite
    category: 4. Os dias e as horas
  - text: night
    answer: noite
    accept: [a noite]
    note: a noite
    category: 4. Os dias e as horas
  - text: hour
    answer: hora
    accept: [a hora]
    note: a hora
    category: 4. Os dias e as horas
  - text: minute
    answer: minuto
    accept: [o minuto]
    note: o minuto
    category: 4. Os dias e as horas
  - text: noon
    answer: meio-dia
    accept: [o meio-dia]
    note: o meio-dia
    category: 4. Os dias e as horas
  - text: midnight
    answer: meia-noite
    accept: [a meia-noite]
    note: a meia-noite
    category: 4. Os dias e as horas
  - text: January
    answer: janeiro
    category: 5. Meses e estações
  - text: February
    answer: fevereiro
    category: 5. Meses e estações
  - text: March
    answer: março
    category: 5. Meses e estações
  - text: April
    answer: abril
    category: 5. Meses e estações
  - text: May
    answer: maio
    category: 5. Meses e estações
  - text: June
    answer: junho
    category: 5. Meses e estações
  - text: July
    answer: julho
    category: 5. Meses e estações
  - text: August
    answer: agosto
    category: 5. Meses e estações
  - text: September
    answer: setembro
    category: 5. Meses e estações
  - text: October
    answer: outubro
    category: 5. Meses e estações
  - text: November
    answer: novembro
    category: 5. Meses e estações
  - text: December
    answer: dezembro
    category: 5. Meses e estações
  - text: spring (season)
    answer: primavera
    accept: [a primavera]
    note: a primavera
    category: 5. Meses e estações
  - text: summer
    answer: verão
    accept: [o verão]
    note: o verão
    category: 5. Meses e estações
  - text: autumn
    answer: outono
    accept: [o outono]
    note: o outono
    category: 5. Meses e estações
  - text: winter
    answer: inverno
    accept: [o inverno]
    note: o inverno
    category: 5. Meses e estações
  - text: month
    answer: mês
    accept: [o mês]
    note: o mês
    category: 5. Meses e estações
  - text: year
    answer: ano
    accept: [o ano]
    note: o ano
    category: 5. Meses e estações
  - text: birthday
    answer: aniversário
    accept: [o aniversário, o dia de anos]
    note: o aniversário
    category: 5. Meses e estações
  - text: date (in a calendar)
    answer: data
    accept: [a data]
    note: a data
    category: 5. Meses e estações
  - text: colour
    answer: cor
    accept: [a cor]
    note: a cor
    category: 6. Cores e formas
  - text: red
    answer: vermelho
    accept: [vermelha, encarnado, encarnada]
    category: 6. Cores e formas
  - text: blue
    answer: azul
    category: 6. Cores e formas
  - text: green
    answer: verde
    category: 6. Cores e formas
  - text: yellow
    answer: amarelo
    accept: [amarela]
    category: 6. Cores e formas
  - text: black
    answer: preto
    accept: [preta, negro, negra]
    category: 6. Cores e formas
  - text: white
    answer: branco
    accept: [branca]
    category: 6. Cores e formas
  - text: grey
    answer: cinza
    accept: [cinzento, cinzenta]
    category: 6. Cores e formas
  - text: brown
    answer: marrom
    accept: [castanho, castanha]
    category: 6. Cores e formas
  - text: pink
    answer: rosa
    accept: [cor-de-rosa]
    category: 6. Cores e formas
  - text: purple
    answer: roxo
    accept: [roxa, violeta, púrpura]
    category: 6. Cores e formas
  - text: orange (colour)
    answer: laranja
    accept: [cor de laranja, cor-de-laranja, alaranjado, alaranjada]
    category: 6. Cores e formas
  - text: dark
    answer: escuro
    accept: [escura]
    category: 6. Cores e formas
  - text: circle
    answer: círculo
    accept: [o círculo]
    note: o círculo
    category: 6. Cores e formas
  - text: square (shape)
    answer: quadrado
    accept: [o quadrado]
    note: o quadrado
    category: 6. Cores e formas
  - text: triangle
    answer: triângulo
    accept: [o triângulo]
    note: o triângulo
    category: 6. Cores e formas
  - text: rectangle
    answer: retângulo
    accept: [o retângulo, o rectângulo]
    note: o retângulo
    category: 6. Cores e formas
  - text: line
    answer: linha
    accept: [a linha]
    note: a linha
    category: 6. Cores e formas
  - text: shape
    answer: forma
    accept: [a forma, o formato]
    note: a forma
    category: 6. Cores e formas
  - text: size
    answer: tamanho
    accept: [o tamanho, a dimensão]
    note: o tamanho
    category: 6. Cores e formas
  - text: family
    answer: família
    accept: [a família]
    note: a família
    category: 7. A família
  - text: mother
    answer: mãe
    accept: [a mãe, a mamãe, a mamã]
    note: a mãe
    category: 7. A família
  - text: father
    answer: pai
    accept: [o pai, o papai, o papá]
    note: o pai
    category: 7. A família
  - text: parents
    answer: pais
    accept: [os pais]
    note: os pais (pl.)
    category: 7. A família
  - text: son
    answer: filho
    accept: [o filho]
    note: o filho
    category: 7. A família
  - text: daughter
    answer: filha
    accept: [a filha]
    note: a filha
    category: 7. A família
  - text: brother
    answer: irmão
    accept: [o irmão]
    note: o irmão
    category: 7. A família
  - text: sister
    answer: irmã
    accept: [a irmã]
    note: a irmã
    category: 7. A família
  - text: grandmother
    answer: avó
    accept: [a avó, a vovó, a vó]
    note: a avó
    category: 7. A família
  - text: grandfather
    answer: avô
    accept: [o avô, o vovô, o vô]
    note: o avô
    category: 7. A família
  - text: uncle
    answer: tio
    accept: [o tio]
    note: o tio
    category: 7. A família
  - text: aunt
    answer: tia
    accept: [a tia]
    note: a tia
    category: 7. A família
  - text: cousin (male)
    answer: primo
    accept: [o primo]
    note: o primo
    category: 7. A família
  - text: husband
    answer: marido
    accept: [o marido, o esposo]
    note: o marido
    category: 7. A família
  - text: wife
    answer: esposa
    accept: [a esposa, a mulher]
    note: a esposa
    category: 7. A família
  - text: baby
    answer: bebê
    accept: [o bebê, a bebê, o bebé, a bebé, o neném, o nenê]
    note: o bebê
    category: 7. A família
  - text: child
    answer: criança
    accept: [a criança, o filho, a filha]
    note: a criança
    category: 7. A família
  - text: nephew
    answer: sobrinho
    accept: [o sobrinho]
    note: o sobrinho
    category: 7. A família
  - text: niece
    answer: sobrinha
    accept: [a sobrinha]
    note: a sobrinha
    category: 7. A família
  - text: twin (male)
    answer: gêmeo
    accept: [o gêmeo, o gémeo]
    note: o gêmeo
    category: 7. A família
  - text: man
    answer: homem
    accept: [o homem]
    note: o homem
    category: 8. As pessoas
  - text: woman
    answer: mulher
    accept: [a mulher]
    note: a mulher
    category: 8. As pessoas
  - text: boy
    answer: menino
    accept: [o menino, o garoto, o rapaz, o miúdo, o guri, o moço]
    note: o menino
    category: 8. As pessoas
  - text: girl
    answer: menina
    accept: [a menina, a garota, a moça, a rapariga, a miúda, a guria]
    note: a menina
    category: 8. As pessoas
  - text: friend (male)
    answer: amigo
    accept: [o amigo]
    note: o amigo
    category: 8. As pessoas
  - text: neighbour (male)
    answer: vizinho
    accept: [o vizinho]
    note: o vizinho
    category: 8. As pessoas
  - text: person
    answer: pessoa
    accept: [a pessoa]
    note: a pessoa
    category: 8. As pessoas
  - text: people
    answer: pessoas
    accept: [as pessoas, a gente, o povo]
    note: as pessoas (pl.)
    category: 8. As pessoas
  - text: adult
    answer: adulto
    accept: [o adulto, a adulta]
    note: o adulto
    category: 8. As pessoas
  - text: name
    answer: nome
    accept: [o nome]
    note: o nome
    category: 8. As pessoas
  - text: surname
    answer: sobrenome
    accept: [o sobrenome, o apelido]
    note: o sobrenome
    category: 8. As pessoas
  - text: age
    answer: idade
    accept: [a idade]
    note: a idade
    category: 8. As pessoas
  - text: address
    answer: endereço
    accept: [o endereço, a morada]
    note: o endereço
    category: 8. As pessoas
  - text: guest (male)
    answer: convidado
    accept: [o convidado, o hóspede]
    note: o convidado
    category: 8. As pessoas
  - text: I
    answer: eu
    category: 8. As pessoas
  - text: you (one friend)
    answer: você
    accept: [tu]
    category: 8. As pessoas
  - text: he
    answer: ele
    category: 8. As pessoas
  - text: she
    answer: ela
    category: 8. As pessoas
  - text: we
    answer: nós
    accept: [a gente]
    category: 8. As pessoas
  - text: they
    answer: eles
    accept: [elas]
    category: 8. As pessoas
  - text: to be
    answer: ser
    accept: [estar]
    category: 9. Os verbos mais comuns
  - text: to have
    answer: ter
    category: 9. Os verbos mais comuns
  - text: to do
    answer: fazer
    category: 9. Os verbos mais comuns
  - text: to go
    answer: ir
    category: 9. Os verbos mais comuns
  - text: to come
    answer: vir
    category: 9. Os verbos mais comuns
  - text: to want
    answer: querer
    category: 9. Os verbos mais comuns
  - text: to be able to
    answer: poder
    accept: [conseguir, ser capaz de]
    category: 9. Os verbos mais comuns
  - text: to have to
    answer: ter que
    accept: [ter de, dever, precisar]
    category: 9. Os verbos mais comuns
  - text: to say
    answer: dizer
    accept: [falar]
    category: 9. Os verbos mais comuns
  - text: to see
    answer: ver
    accept: [enxergar]
    category: 9. Os verbos mais comuns
  - text: to know (a fact)
    answer: saber
    category: 9. Os verbos mais comuns
  - text: to give
    answer: dar
    category: 9. Os verbos mais comuns
  - text: to take
    answer: pegar
    accept: [tomar, levar, apanhar]
    category: 9. Os verbos mais comuns
  - text: to put
    answer: colocar
    accept: [pôr, botar, meter]
    category: 9. Os verbos mais comuns
  - text: to find
    answer: encontrar
    accept: [achar]
    category: 9. Os verbos mais comuns
  - text: to think
    answer: pensar
    accept: [achar]
    category: 9. Os verbos mais comuns
  - text: to speak
    answer: falar
    category: 9. Os verbos mais comuns
  - text: to live (be alive)
    answer: viver
    category: 9. Os verbos mais comuns
  - text: to need
    answer: precisar
    accept: [precisar de, necessitar, necessitar de]
    category: 9. Os verbos mais comuns
  - text: to love
    answer: amar
    accept: [adorar]
    category: 9. Os verbos mais comuns
  - text: body
    answer: corpo
    accept: [o corpo]
    note: o corpo
    category: 10. O corpo
  - text: head
    answer: cabeça
    accept: [a cabeça]
    note: a cabeça
    category: 10. O corpo
  - text: face
    answer: rosto
    accept: [o rosto, a cara, a face]
    note: o rosto
    category: 10. O corpo
  - text: hair
    answer: cabelo
    accept: [o cabelo, os cabelos]
    note: o cabelo
    category: 10. O corpo
  - text: eye
    answer: olho
    accept: [o olho]
    note: o olho
    category: 10. O corpo
  - text: ear
    answer: orelha
    accept: [a orelha, o ouvido]
    note: a orelha
    category: 10. O corpo
  - text: nose
    answer: nariz
    accept: [o nariz]
    note: o nariz
    category: 10. O corpo
  - text: mouth
    answer: boca
    accept: [a boca]
    note: a boca
    category: 10. O corpo
  - text: tooth
    answer: dente
    accept: [o dente]
    note: o dente
    category: 10. O corpo
  - text: neck
    answer: pescoço
    accept: [o pescoço]
    note: o pescoço
    category: 10. O corpo
  - text: shoulder
    answer: ombro
    accept: [o ombro]
    note: o ombro
    category: 10. O corpo
  - text: arm
    answer: braço
    accept: [o braço]
    note: o braço
    category: 10. O corpo
  - text: hand
    answer: mão
    accept: [a mão]
    note: a mão
    category: 10. O corpo
  - text: finger
    answer: dedo
    accept: [o dedo]
    note: o dedo
    category: 10. O corpo
  - text: back (of the body)
    answer: costas
    accept: [as costas]
    note: as costas (pl.)
    category: 10. O corpo
  - text: stomach
    answer: estômago
    accept: [o estômago, a barriga]
    note: o estômago
    category: 10. O corpo
  - text: leg
    answer: perna
    accept: [a perna]
    note: a perna
    category: 10. O corpo
  - text: knee
    answer: joelho
    accept: [o joelho]
    note: o joelho
    category: 10. O corpo
  - text: foot
    answer: pé
    accept: [o pé]
    note: o pé
    category: 10. O corpo
  - text: heart
    answer: coração
    accept: [o coração]
    note: o coração
    category: 10. O corpo
  - text: school
    answer: escola
    accept: [a escola, o colégio]
    note: a escola
    category: 11. A escola
  - text: teacher (male)
    answer: professor
    accept: [o professor]
    note: o professor
    category: 11. A escola
  - text: pupil (male)
    answer: aluno
    accept: [o aluno, o estudante]
    note: o aluno
    category: 11. A escola
  - text: classroom
    answer: sala de aula
    accept: [a sala de aula, a sala de aulas, a sala, a classe]
    note: a sala de aula
    category: 11. A escola
  - text: lesson
    answer: aula
    accept: [a aula, a lição]
    note: a aula
    category: 11. A escola
  - text: homework
    answer: dever de casa
    accept: [o dever de casa, a lição de casa, a tarefa de casa, a tarefa, o dever, os deveres, o trabalho de casa, os trabalhos de casa]
    note: o dever de casa
    category: 11. A escola
  - text: book
    answer: livro
    accept: [o livro]
    note: o livro
    category: 11. A escola
  - text: exercise book
    answer: caderno
    accept: [o caderno]
    note: o caderno
    category: 11. A escola
  - text: pen
    answer: caneta
    accept: [a caneta, a esferográfica]
    note: a caneta
    category: 11. A escola
  - text: pencil
    answer: lápis
    accept: [o lápis]
    note: o lápis
    category: 11. A escola
  - text: eraser
    answer: borracha
    accept: [a borracha]
    note: a borracha
    category: 11. A escola
  - text: ruler (for measuring)
    answer: régua
    accept: [a régua]
    note: a régua
    category: 11. A escola
  - text: schoolbag
    answer: mochila
    accept: [a mochila, a pasta, a mochila escolar]
    note: a mochila
    category: 11. A escola
  - text: blackboard
    answer: quadro
    accept: [o quadro, o quadro-negro, a lousa, o quadro preto]
    note: o quadro
    category: 11. A escola
  - text: question
    answer: pergunta
    accept: [a pergunta, a questão]
    note: a pergunta
    category: 11. A escola
  - text: answer
    answer: resposta
    accept: [a resposta]
    note: a resposta
    category: 11. A escola
  - text: exam
    answer: prova
    accept: [a prova, o exame, o teste]
    note: a prova
    category: 11. A escola
  - text: word
    answer: palavra
    accept: [a palavra]
    note: a palavra
    category: 11. A escola
  - text: page
    answer: página
    accept: [a página]
    note: a página
    category: 11. A escola
  - text: dictionary
    answer: dicionário
    accept: [o dicionário]
    note: o dicionário
    category: 11. A escola
  - text: food
    answer: comida
    accept: [a comida, o alimento]
    note: a comida
    category: 12. A comida
  - text: bread
    answer: pão
    accept: [o pão]
    note: o pão
    category: 12. A comida
  - text: butter
    answer: manteiga
    accept: [a manteiga]
    note: a manteiga
    category: 12. A comida
  - text: cheese
    answer: queijo
    accept: [o queijo]
    note: o queijo
    category: 12. A comida
  - text: egg
    answer: ovo
    accept: [o ovo]
    note: o ovo
    category: 12. A comida
  - text: meat
    answer: carne
    accept: [a carne]
    note: a carne
    category: 12. A comida
  - text: chicken
    answer: frango
    accept: [o frango, a galinha]
    note: o frango
    category: 12. A comida
  - text: fish
    answer: peixe
    accept: [o peixe]
    note: o peixe
    category: 12. A comida
  - text: rice
    answer: arroz
    accept: [o arroz]
    note: o arroz
    category: 12. A comida
  - text: pasta
    answer: macarrão
    accept: [o macarrão, a massa]
    note: o macarrão
    category: 12. A comida
  - text: soup
    answer: sopa
    accept: [a sopa]
    note: a sopa
    category: 12. A comida
  - text: salad
    answer: salada
    accept: [a salada]
    note: a salada
    category: 12. A comida
  - text: sugar
    answer: açúcar
    accept: [o açúcar]
    note: o açúcar
    category: 12. A comida
  - text: salt
    answer: sal
    accept: [o sal]
    note: o sal
    category: 12. A comida
  - text: pepper (spice)
    answer: pimenta
    accept: [a pimenta, a pimenta-do-reino, a pimenta-preta]
    note: a pimenta
    category: 12. A comida
  - text: oil
    answer: óleo
    accept: [o óleo, o azeite]
    note: o óleo
    category: 12. A comida
  - text: flour
    answer: farinha
    accept: [a farinha]
    note: a farinha
    category: 12. A comida
  - text: cake
    answer: bolo
    accept: [o bolo]
    note: o bolo
    category: 12. A comida
  - text: chocolate
    answer: chocolate
    accept: [o chocolate]
    note: o chocolate
    category: 12. A comida
  - text: ice cream
    answer: sorvete
    accept: [o sorvete, o gelado]
    note: o sorvete
    category: 12. A comida
  - text: water
    answer: água
    accept: [a água]
    note: a água
    category: 13. Refeições e bebidas
  - text: milk
    answer: leite
    accept: [o leite]
    note: o leite
    category: 13. Refeições e bebidas
  - text: coffee
    answer: café
    accept: [o café]
    note: o café
    category: 13. Refeições e bebidas
  - text: tea
    answer: chá
    accept: [o chá]
    note: o chá
    category: 13. Refeições e bebidas
  - text: juice
    answer: suco
    accept: [o suco, o sumo]
    note: o suco
    category: 13. Refeições e bebidas
  - text: breakfast
    answer: café da manhã
    accept: [o café da manhã, o pequeno-almoço, o desjejum]
    note: o café da manhã
    category: 13. Refeições e bebidas
  - text: lunch
    answer: almoço
    accept: [o almoço]
    note: o almoço
    category: 13. Refeições e bebidas
  - text: dinner
    answer: jantar
    accept: [o jantar, a janta]
    note: o jantar
    category: 13. Refeições e bebidas
  - text: restaurant
    answer: restaurante
    accept: [o restaurante]
    note: o restaurante
    category: 13. Refeições e bebidas
  - text: menu
    answer: cardápio
    accept: [o cardápio, o menu, a ementa]
    note: o cardápio
    category: 13. Refeições e bebidas
  - text: bill (in a restaurant)
    answer: conta
    accept: [a conta]
    note: a conta
    category: 13. Refeições e bebidas
  - text: waiter
    answer: garçom
    accept: [o garçom, a garçonete, o empregado de mesa, a empregada de mesa]
    note: o garçom
    category: 13. Refeições e bebidas
  - text: plate
    answer: prato
    accept: [o prato]
    note: o prato
    category: 13. Refeições e bebidas
  - text: glass (for drinking)
    answer: copo
    accept: [o copo]
    note: o copo
    category: 13. Refeições e bebidas
  - text: cup
    answer: xícara
    accept: [a xícara, a chávena]
    note: a xícara
    category: 13. Refeições e bebidas
  - text: bottle
    answer: garrafa
    accept: [a garrafa]
    note: a garrafa
    category: 13. Refeições e bebidas
  - text: knife
    answer: faca
    accept: [a faca]
    note: a faca
    category: 13. Refeições e bebidas
  - text: fork
    answer: garfo
    accept: [o garfo]
    note: o garfo
    category: 13. Refeições e bebidas
  - text: spoon
    answer: colher
    accept: [a colher]
    note: a colher
    category: 13. Refeições e bebidas
  - text: sandwich
    answer: sanduíche
    accept: [o sanduíche, a sanduíche, a sandes, a sande]
    note: o sanduíche
    category: 13. Refeições e bebidas
  - text: fruit
    answer: fruta
    accept: [a fruta, o fruto]
    note: a fruta
    category: 14. Frutas e legumes
  - text: vegetable
    answer: legume
    accept: [o legume, a verdura, o vegetal, a hortaliça]
    note: o legume
    category: 14. Frutas e legumes
  - text: apple
    answer: maçã
    accept: [a maçã]
    note: a maçã
    category: 14. Frutas e legumes
  - text: pear
    answer: pera
    accept: [a pera, a pêra]
    note: a pera
    category: 14. Frutas e legumes
  - text: banana
    answer: banana
    accept: [a banana]
    note: a banana
    category: 14. Frutas e legumes
  - text: strawberry
    answer: morango
    accept: [o morango]
    note: o morango
    category: 14. Frutas e legumes
  - text: grapes
    answer: uvas
    accept: [as uvas, a uva]
    note: as uvas (pl.)
    category: 14. Frutas e legumes
  - text: lemon
    answer: limão
    accept: [o limão]
    note: o limão
    category: 14. Frutas e legumes
  - text: peach
    answer: pêssego
    accept: [o pêssego]
    note: o pêssego
    category: 14. Frutas e legumes
  - text: cherry
    answer: cereja
    accept: [a cereja]
    note: a cereja
    category: 14. Frutas e legumes
  - text: watermelon
    answer: melancia
    accept: [a melancia]
    note: a melancia
    category: 14. Frutas e legumes
  - text: pineapple
    answer: abacaxi
    accept: [o abacaxi, o ananás]
    note: o abacaxi
    category: 14. Frutas e legumes
  - text: potato
    answer: batata
    accept: [a batata]
    note: a batata
    category: 14. Frutas e legumes
  - text: tomato
    answer: tomate
    accept: [o tomate]
    note: o tomate
    category: 14. Frutas e legumes
  - text: carrot
    answer: cenoura
    accept: [a cenoura]
    note: a cenoura
    category: 14. Frutas e legumes
  - text: onion
    answer: cebola
    accept: [a cebola]
    note: a cebola
    category: 14. Frutas e legumes
  - text: garlic
    answer: alho
    accept: [o alho]
    note: o alho
    category: 14. Frutas e legumes
  - text: cucumber
    answer: pepino
    accept: [o pepino]
    note: o pepino
    category: 14. Frutas e legumes
  - text: beans
    answer: feijão
    accept: [o feijão, os feijões]
    note: o feijão
    category: 14. Frutas e legumes
  - text: lettuce
    answer: alface
    accept: [a alface]
    note: a alface
    category: 14. Frutas e legumes
  - text: good
    answer: bom
    accept: [boa]
    category: 15. Os adjetivos mais comuns
  - text: bad
    answer: ruim
    accept: [mau, má]
    category: 15. Os adjetivos mais comuns
  - text: big
    answer: grande
    category: 15. Os adjetivos mais comuns
  - text: small
    answer: pequeno
    accept: [pequena]
    category: 15. Os adjetivos mais comuns
  - text: new
    answer: novo
    accept: [nova]
    category: 15. Os adjetivos mais comuns
  - text: old
    answer: velho
    accept: [velha, antigo, antiga, idoso, idosa]
    category: 15. Os adjetivos mais comuns
  - text: young
    answer: jovem
    accept: [novo, nova]
    category: 15. Os adjetivos mais comuns
  - text: long
    answer: longo
    accept: [longa, comprido, comprida]
    category: 15. Os adjetivos mais comuns
  - text: short (not long)
    answer: curto
    accept: [curta, breve]
    category: 15. Os adjetivos mais comuns
  - text: hot
    answer: quente
    category: 15. Os adjetivos mais comuns
  - text: cold
    answer: frio
    accept: [fria]
    category: 15. Os adjetivos mais comuns
  - text: easy
    answer: fácil
    category: 15. Os adjetivos mais comuns
  - text: difficult
    answer: difícil
    category: 15. Os adjetivos mais comuns
  - text: beautiful
    answer: bonito
    accept: [bonita, lindo, linda, belo, bela]
    category: 15. Os adjetivos mais comuns
  - text: ugly
    answer: feio
    accept: [feia]
    category: 15. Os adjetivos mais comuns
  - text: fast
    answer: rápido
    accept: [rápida, veloz]
    category: 15. Os adjetivos mais comuns
  - text: slow
    answer: lento
    accept: [lenta, devagar, vagaroso, vagarosa]
    category: 15. Os adjetivos mais comuns
  - text: important
    answer: importante
    category: 15. Os adjetivos mais comuns
  - text: "true"
    answer: verdadeiro
    accept: [verdadeira]
    category: 15. Os adjetivos mais comuns
  - text: "false"
    answer: falso
    accept: [falsa]
    category: 15. Os adjetivos mais comuns
  - text: who
    answer: quem
    category: 16. Interrogativos e pequenas palavras
  - text: what
    answer: o que
    accept: [que, o quê, quê, qual]
    category: 16. Interrogativos e pequenas palavras
  - text: where
    answer: onde
    accept: [aonde]
    category: 16. Interrogativos e pequenas palavras
  - text: when
    answer: quando
    category: 16. Interrogativos e pequenas palavras
  - text: why
    answer: por que
    accept: [por quê, porquê, porque]
    category: 16. Interrogativos e pequenas palavras
  - text: how
    answer: como
    category: 16. Interrogativos e pequenas palavras
  - text: how much
    answer: quanto
    accept: [quanta]
    category: 16. Interrogativos e pequenas palavras
  - text: which
    answer: qual
    accept: [quais, que]
    category: 16. Interrogativos e pequenas palavras
  - text: and
    answer: e
    category: 16. Interrogativos e pequenas palavras
  - text: or
    answer: ou
    category: 16. Interrogativos e pequenas palavras
  - text: but
    answer: mas
    accept: [porém]
    category: 16. Interrogativos e pequenas palavras
  - text: with
    answer: com
    category: 16. Interrogativos e pequenas palavras
  - text: without
    answer: sem
    category: 16. Interrogativos e pequenas palavras
  - text: also
    answer: também
    category: 16. Interrogativos e pequenas palavras
  - text: very
    answer: muito
    category: 16. Interrogativos e pequenas palavras
  - text: only
    answer: só
    accept: [somente, apenas]
    category: 16. Interrogativos e pequenas palavras
  - text: everything
    answer: tudo
    category: 16. Interrogativos e pequenas palavras
  - text: nothing
    answer: nada
    category: 16. Interrogativos e pequenas palavras
  - text: something
    answer: algo
    accept: [alguma coisa]
    category: 16. Interrogativos e pequenas palavras
  - text: someone
    answer: alguém
    category: 16. Interrogativos e pequenas palavras
  - text: to eat
    answer: comer
    category: 17. Os verbos do dia a dia
  - text: to drink
    answer: beber
    accept: [tomar]
    category: 17. Os verbos do dia a dia
  - text: to sleep
    answer: dormir
    category: 17. Os verbos do dia a dia
  - text: to wake up
    answer: acordar
    accept: [despertar]
    category: 17. Os verbos do dia a dia
  - text: to get up
    answer: levantar-se
    accept: [levantar, se levantar]
    category: 17. Os verbos do dia a dia
  - text: to wash
    answer: lavar
    accept: [lavar-se, se lavar]
    category: 17. Os verbos do dia a dia
  - text: to get dressed
    answer: vestir-se
    accept: [se vestir, vestir]
    category: 17. Os verbos do dia a dia
  - text: to cook
    answer: cozinhar
    category: 17. Os verbos do dia a dia
  - text: to clean
    answer: limpar
    category: 17. Os verbos do dia a dia
  - text: to work
    answer: trabalhar
    category: 17. Os verbos do dia a dia
  - text: to play (a game)
    answer: jogar
    accept: [brincar]
    category: 17. Os verbos do dia a dia
  - text: to walk
    answer: andar
    accept: [caminhar, andar a pé]
    category: 17. Os verbos do dia a dia
  - text: to run
    answer: correr
    category: 17. Os verbos do dia a dia
  - text: to sit down
    answer: sentar-se
    accept: [sentar, se sentar]
    category: 17. Os verbos do dia a dia
  - text: to open
    answer: abrir
    category: 17. Os verbos do dia a dia
  - text: to close
    answer: fechar
    category: 17. Os verbos do dia a dia
  - text: to begin
    answer: começar
    accept: [iniciar]
    category: 17. Os verbos do dia a dia
  - text: to finish
    answer: terminar
    accept: [acabar, concluir, finalizar]
    category: 17. Os verbos do dia a dia
  - text: to wait
    answer: esperar
    accept: [aguardar]
    category: 17. Os verbos do dia a dia
  - text: to rest
    answer: descansar
    accept: [repousar]
    category: 17. Os verbos do dia a dia
  - text: house
    answer: casa
    accept: [a casa]
    note: a casa
    category: 18. A casa
  - text: flat (apartment)
    answer: apartamento
    accept: [o apartamento]
    note: o apartamento
    category: 18. A casa
  - text: bedroom
    answer: quarto
    accept: [o quarto, o quarto de dormir, o dormitório]
    note: o quarto
    category: 18. A casa
  - text: kitchen
    answer: cozinha
    accept: [a cozinha]
    note: a cozinha
    category: 18. A casa
  - text: bathroom
    answer: banheiro
    accept: [o banheiro, a casa de banho, o quarto de banho]
    note: o banheiro
    category: 18. A casa
  - text: living room
    answer: sala de estar
    accept: [a sala de estar, a sala]
    note: a sala de estar
    category: 18. A casa
  - text: garden
    answer: jardim
    accept: [o jardim]
    note: o jardim
    category: 18. A casa
  - text: door
    answer: porta
    accept: [a porta]
    note: a porta
    category: 18. A casa
  - text: window
    answer: janela
    accept: [a janela]
    note: a janela
    category: 18. A casa
  - text: wall
    answer: parede
    accept: [a parede, o muro]
    note: a parede
    category: 18. A casa
  - text: floor (of a room)
    answer: chão
    accept: [o chão, o piso]
    note: o chão
    category: 18. A casa
  - text: roof
    answer: telhado
    accept: [o telhado]
    note: o telhado
    category: 18. A casa
  - text: stairs
    answer: escada
    accept: [a escada, as escadas]
    note: a escada
    category: 18. A casa
  - text: table
    answer: mesa
    accept: [a mesa]
    note: a mesa
    category: 18. A casa
  - text: chair
    answer: cadeira
    accept: [a cadeira]
    note: a cadeira
    category: 18. A casa
  - text: bed
    answer: cama
    accept: [a cama]
    note: a cama
    category: 18. A casa
  - text: sofa
    answer: sofá
    accept: [o sofá]
    note: o sofá
    category: 18. A casa
  - text: lamp
    answer: luminária
    accept: [a luminária, o abajur, a lâmpada, o candeeiro]
    note: a luminária
    category: 18. A casa
  - text: key
    answer: chave
    accept: [a chave]
    note: a chave
    category: 18. A casa
  - text: mirror
    answer: espelho
    accept: [o espelho]
    note: o espelho
    category: 18. A casa
  - text: telephone
    answer: telefone
    accept: [o telefone]
    note: o telefone
    category: 19. Objetos do dia a dia
  - text: computer
    answer: computador
    accept: [o computador]
    note: o computador
    category: 19. Objetos do dia a dia
  - text: television
    answer: televisão
    accept: [a televisão, a TV, o televisor, a tevê]
    note: a televisão
    category: 19. Objetos do dia a dia
  - text: fridge
    answer: geladeira
    accept: [a geladeira, o frigorífico, o refrigerador]
    note: a geladeira
    category: 19. Objetos do dia a dia
  - text: oven
    answer: forno
    accept: [o forno]
    note: o forno
    category: 19. Objetos do dia a dia
  - text: shower
    answer: chuveiro
    accept: [o chuveiro, a ducha, o duche]
    note: o chuveiro
    category: 19. Objetos do dia a dia
  - text: soap
    answer: sabonete
    accept: [o sabonete, o sabão]
    note: o sabonete
    category: 19. Objetos do dia a dia
  - text: towel
    answer: toalha
    accept: [a toalha]
    note: a toalha
    category: 19. Objetos do dia a dia
  - text: toothbrush
    answer: escova de dentes
    accept: [a escova de dentes, a escova de dente, a escova dental]
    note: a escova de dentes
    category: 19. Objetos do dia a dia
  - text: blanket
    answer: cobertor
    accept: [o cobertor, a manta, a coberta]
    note: o cobertor
    category: 19. Objetos do dia a dia
  - text: pillow
    answer: travesseiro
    accept: [o travesseiro, a almofada]
    note: o travesseiro
    category: 19. Objetos do dia a dia
  - text: box
    answer: caixa
    accept: [a caixa]
    note: a caixa
    category: 19. Objetos do dia a dia
  - text: paper
    answer: papel
    accept: [o papel]
    note: o papel
    category: 19. Objetos do dia a dia
  - text: scissors
    answer: tesoura
    accept: [a tesoura]
    note: a tesoura
    category: 19. Objetos do dia a dia
  - text: umbrella
    answer: guarda-chuva
    accept: [o guarda-chuva, a sombrinha, o chapéu de chuva]
    note: o guarda-chuva
    category: 19. Objetos do dia a dia
  - text: glasses (spectacles)
    answer: óculos
    accept: [os óculos]
    note: os óculos (pl.)
    category: 19. Objetos do dia a dia
  - text: clock
    answer: relógio
    accept: [o relógio]
    note: o relógio
    category: 19. Objetos do dia a dia
  - text: gift
    answer: presente
    accept: [o presente, a prenda]
    note: o presente
    category: 19. Objetos do dia a dia
  - text: photo
    answer: foto
    accept: [a foto, a fotografia]
    note: a foto
    category: 19. Objetos do dia a dia
  - text: newspaper
    answer: jornal
    accept: [o jornal]
    note: o jornal
    category: 19. Objetos do dia a dia
  - text: clothes
    answer: roupa
    accept: [a roupa, as roupas, o vestuário]
    note: a roupa
    category: 20. As roupas
  - text: shirt
    answer: camisa
    accept: [a camisa]
    note: a camisa
    category: 20. As roupas
  - text: T-shirt
    answer: camiseta
    accept: [a camiseta, a T-shirt]
    note: a camiseta
    category: 20. As roupas
  - text: trousers
    answer: calça
    accept: [a calça, as calças]
    note: a calça
    category: 20. As roupas
  - text: skirt
    answer: saia
    accept: [a saia]
    note: a saia
    category: 20. As roupas
  - text: dress
    answer: vestido
    accept: [o vestido]
    note: o vestido
    category: 20. As roupas
  - text: coat
    answer: casaco
    accept: [o casaco, o sobretudo]
    note: o casaco
    category: 20. As roupas
  - text: jacket
    answer: jaqueta
    accept: [a jaqueta, o casaco, o blusão, o paletó]
    note: a jaqueta
    category: 20. As roupas
  - text: jumper
    answer: suéter
    accept: [o suéter, a suéter, o pulôver, a camisola, a blusa de lã, a blusa de frio]
    note: o suéter
    category: 20. As roupas
  - text: shoe
    answer: sapato
    accept: [o sapato]
    note: o sapato
    category: 20. As roupas
  - text: sock
    answer: meia
    accept: [a meia, a peúga]
    note: a meia
    category: 20. As roupas
  - text: boot
    answer: bota
    accept: [a bota]
    note: a bota
    category: 20. As roupas
  - text: hat
    answer: chapéu
    accept: [o chapéu]
    note: o chapéu
    category: 20. As roupas
  - text: scarf
    answer: cachecol
    accept: [o cachecol, o lenço, a echarpe]
    note: o cachecol
    category: 20. As roupas
  - text: glove
    answer: luva
    accept: [a luva]
    note: a luva
    category: 20. As roupas
  - text: belt
    answer: cinto
    accept: [o cinto]
    note: o cinto
    category: 20. As roupas
  - text: pocket
    answer: bolso
    accept: [o bolso, a algibeira]
    note: o bolso
    category: 20. As roupas
  - text: button
    answer: botão
    accept: [o botão]
    note: o botão
    category: 20. As roupas
  - text: pyjamas
    answer: pijama
    accept: [o pijama]
    note: o pijama
    category: 20. As roupas
  - text: ring (jewellery)
    answer: anel
    accept: [o anel]
    note: o anel
    category: 20. As roupas
  - text: to read
    answer: ler
    category: 21. Os verbos do estudo
  - text: to write
    answer: escrever
    category: 21. Os verbos do estudo
  - text: to listen
    answer: escutar
    accept: [ouvir]
    category: 21. Os verbos do estudo
  - text: to look at
    answer: olhar
    accept: [olhar para, observar]
    category: 21. Os verbos do estudo
  - text: to learn
    answer: aprender
    category: 21. Os verbos do estudo
  - text: to teach
    answer: ensinar
    category: 21. Os verbos do estudo
  - text: to understand
    answer: entender
    accept: [compreender, perceber]
    category: 21. Os verbos do estudo
  - text: to ask (a question)
    answer: perguntar
    accept: [fazer uma pergunta]
    category: 21. Os verbos do estudo
  - text: to reply
    answer: responder
    category: 21. Os verbos do estudo
  - text: to repeat
    answer: repetir
    category: 21. Os verbos do estudo
  - text: to explain
    answer: explicar
    category: 21. Os verbos do estudo
  - text: to remember
    answer: lembrar
    accept: [lembrar-se, se lembrar, recordar, recordar-se]
    category: 21. Os verbos do estudo
  - text: to forget
    answer: esquecer
    accept: [esquecer-se, se esquecer]
    category: 21. Os verbos do estudo
  - text: to count
    answer: contar
    category: 21. Os verbos do estudo
  - text: to draw
    answer: desenhar
    category: 21. Os verbos do estudo
  - text: to translate
    answer: traduzir
    category: 21. Os verbos do estudo
  - text: to help
    answer: ajudar
    accept: [auxiliar]
    category: 21. Os verbos do estudo
  - text: to choose
    answer: escolher
    category: 21. Os verbos do estudo
  - text: to show
    answer: mostrar
    category: 21. Os verbos do estudo
  - text: to study
    answer: estudar
    category: 21. Os verbos do estudo
  - text: city
    answer: cidade
    accept: [a cidade]
    note: a cidade
    category: 22. Na cidade
  - text: village
    answer: vila
    accept: [a vila, a aldeia, o vilarejo, o povoado]
    note: a vila
    category: 22. Na cidade
  - text: street
    answer: rua
    accept: [a rua]
    note: a rua
    category: 22. Na cidade
  - text: shop
    answer: loja
    accept: [a loja]
    note: a loja
    category: 22. Na cidade
  - text: market
    answer: mercado
    accept: [o mercado, a feira]
    note: o mercado
    category: 22. Na cidade
  - text: supermarket
    answer: supermercado
    accept: [o supermercado]
    note: o supermercado
    category: 22. Na cidade
  - text: bakery
    answer: padaria
    accept: [a padaria, a panificadora]
    note: a padaria
    category: 22. Na cidade
  - text: bank
    answer: banco
    accept: [o banco]
    note: o banco
    category: 22. Na cidade
  - text: post office
    answer: correio
    accept: [o correio, os correios, a agência dos correios, a estação de correios]
    note: o correio
    category: 22. Na cidade
  - text: library
    answer: biblioteca
    accept: [a biblioteca]
    note: a biblioteca
    category: 22. Na cidade
  - text: hospital
    answer: hospital
    accept: [o hospital]
    note: o hospital
    category: 22. Na cidade
  - text: pharmacy
    answer: farmácia
    accept: [a farmácia, a drogaria]
    note: a farmácia
    category: 22. Na cidade
  - text: museum
    answer: museu
    accept: [o museu]
    note: o museu
    category: 22. Na cidade
  - text: cinema
    answer: cinema
    accept: [o cinema]
    note: o cinema
    category: 22. Na cidade
  - text: park
    answer: parque
    accept: [o parque]
    note: o parque
    category: 22. Na cidade
  - text: bridge
    answer: ponte
    accept: [a ponte]
    note: a ponte
    category: 22. Na cidade
  - text: church
    answer: igreja
    accept: [a igreja]
    note: a igreja
    category: 22. Na cidade
  - text: mosque
    answer: mesquita
    accept: [a mesquita]
    note: a mesquita
    category: 22. Na cidade
  - text: hotel
    answer: hotel
    accept: [o hotel]
    note: o hotel
    category: 22. Na cidade
  - text: police
    answer: polícia
    accept: [a polícia]
    note: a polícia
    category: 22. Na cidade
  - text: car
    answer: carro
    accept: [o carro, o automóvel]
    note: o carro
    category: 23. Viagens
  - text: bus
    answer: ônibus
    accept: [o ônibus, o autocarro]
    note: o ônibus
    category: 23. Viagens
  - text: train
    answer: trem
    accept: [o trem, o comboio]
    note: o trem
    category: 23. Viagens
  - text: plane
    answer: avião
    accept: [o avião]
    note: o avião
    category: 23. Viagens
  - text: boat
    answer: barco
    accept: [o barco]
    note: o barco
    category: 23. Viagens
  - text: bicycle
    answer: bicicleta
    accept: [a bicicleta]
    note: a bicicleta
    category: 23. Viagens
  - text: taxi
    answer: táxi
    accept: [o táxi]
    note: o táxi
    category: 23. Viagens
  - text: station
    answer: estação
    accept: [a estação]
    note: a estação
    category: 23. Viagens
  - text: airport
    answer: aeroporto
    accept: [o aeroporto]
    note: o aeroporto
    category: 23. Viagens
  - text: ticket
    answer: passagem
    accept: [a passagem, o bilhete]
    note: a passagem
    category: 23. Viagens
  - text: passport
    answer: passaporte
    accept: [o passaporte]
    note: o passaporte
    category: 23. Viagens
  - text: suitcase
    answer: mala
    accept: [a mala]
    note: a mala
    category: 23. Viagens
  - text: map
    answer: mapa
    accept: [o mapa]
    note: o mapa
    category: 23. Viagens
  - text: journey
    answer: viagem
    accept: [a viagem, a jornada]
    note: a viagem
    category: 23. Viagens
  - text: holidays
    answer: férias
    accept: [as férias]
    note: as férias (pl.)
    category: 23. Viagens
  - text: country
    answer: país
    accept: [o país]
    note: o país
    category: 23. Viagens
  - text: beach
    answer: praia
    accept: [a praia]
    note: a praia
    category: 23. Viagens
  - text: traffic lights
    answer: semáforo
    accept: [o semáforo, os semáforos, o sinal, o sinal de trânsito, o farol, a sinaleira]
    note: o semáforo
    category: 23. Viagens
  - text: border
    answer: fronteira
    accept: [a fronteira]
    note: a fronteira
    category: 23. Viagens
  - text: tourist (male)
    answer: turista
    accept: [o turista]
    note: o turista
    category: 23. Viagens
  - text: here
    answer: aqui
    accept: [cá]
    category: 24. Onde e quando
  - text: there
    answer: ali
    accept: [lá, aí]
    category: 24. Onde e quando
  - text: left (side)
    answer: esquerda
    accept: [a esquerda, à esquerda, esquerdo]
    note: a esquerda
    category: 24. Onde e quando
  - text: right (side)
    answer: direita
    accept: [a direita, à direita, direito]
    note: a direita
    category: 24. Onde e quando
  - text: straight ahead
    answer: em frente
    accept: [reto, sempre em frente, sempre reto, direto, a direito]
    category: 24. Onde e quando
  - text: near
    answer: perto
    accept: [perto de, próximo, próxima]
    category: 24. Onde e quando
  - text: far
    answer: longe
    accept: [longe de, distante]
    category: 24. Onde e quando
  - text: under
    answer: embaixo de
    accept: [embaixo, debaixo, debaixo de, sob, em baixo, por baixo de]
    category: 24. Onde e quando
  - text: behind
    answer: atrás
    accept: [atrás de, detrás, por trás de]
    category: 24. Onde e quando
  - text: between
    answer: entre
    category: 24. Onde e quando
  - text: inside
    answer: dentro
    accept: [dentro de]
    category: 24. Onde e quando
  - text: outside
    answer: fora
    accept: [fora de, lá fora, do lado de fora]
    category: 24. Onde e quando
  - text: north
    answer: norte
    accept: [o norte]
    note: o norte
    category: 24. Onde e quando
  - text: south
    answer: sul
    accept: [o sul]
    note: o sul
    category: 24. Onde e quando
  - text: east
    answer: leste
    accept: [o leste, o este]
    note: o leste
    category: 24. Onde e quando
  - text: west
    answer: oeste
    accept: [o oeste]
    note: o oeste
    category: 24. Onde e quando
  - text: now
    answer: agora
    category: 24. Onde e quando
  - text: always
    answer: sempre
    category: 24. Onde e quando
  - text: never
    answer: nunca
    accept: [jamais]
    category: 24. Onde e quando
  - text: often
    answer: frequentemente
    accept: [muitas vezes, com frequência]
    category: 24. Onde e quando
  - text: sun
    answer: sol
    accept: [o sol]
    note: o sol
    category: 25. O tempo e a natureza
  - text: moon
    answer: lua
    accept: [a lua]
    note: a lua
    category: 25. O tempo e a natureza
  - text: star
    answer: estrela
    accept: [a estrela]
    note: a estrela
    category: 25. O tempo e a natureza
  - text: sky
    answer: céu
    accept: [o céu]
    note: o céu
    category: 25. O tempo e a natureza
  - text: cloud
    answer: nuvem
    accept: [a nuvem]
    note: a nuvem
    category: 25. O tempo e a natureza
  - text: rain
    answer: chuva
    accept: [a chuva]
    note: a chuva
    category: 25. O tempo e a natureza
  - text: snow
    answer: neve
    accept: [a neve]
    note: a neve
    category: 25. O tempo e a natureza
  - text: wind
    answer: vento
    accept: [o vento]
    note: o vento
    category: 25. O tempo e a natureza
  - text: storm
    answer: tempestade
    accept: [a tempestade, o temporal]
    note: a tempestade
    category: 25. O tempo e a natureza
  - text: fog
    answer: neblina
    accept: [a neblina, o nevoeiro, a névoa, a cerração]
    note: a neblina
    category: 25. O tempo e a natureza
  - text: fire
    answer: fogo
    accept: [o fogo, o incêndio]
    note: o fogo
    category: 25. O tempo e a natureza
  - text: air
    answer: ar
    accept: [o ar]
    note: o ar
    category: 25. O tempo e a natureza
  - text: sea
    answer: mar
    accept: [o mar]
    note: o mar
    category: 25. O tempo e a natureza
  - text: river
    answer: rio
    accept: [o rio]
    note: o rio
    category: 25. O tempo e a natureza
  - text: lake
    answer: lago
    accept: [o lago]
    note: o lago
    category: 25. O tempo e a natureza
  - text: mountain
    answer: montanha
    accept: [a montanha]
    note: a montanha
    category: 25. O tempo e a natureza
  - text: forest
    answer: floresta
    accept: [a floresta, a mata, o bosque]
    note: a floresta
    category: 25. O tempo e a natureza
  - text: tree
    answer: árvore
    accept: [a árvore]
    note: a árvore
    category: 25. O tempo e a natureza
  - text: flower
    answer: flor
    accept: [a flor]
    note: a flor
    category: 25. O tempo e a natureza
  - text: world
    answer: mundo
    accept: [o mundo]
    note: o mundo
    category: 25. O tempo e a natureza
  - text: animal
    answer: animal
    accept: [o animal, o bicho]
    note: o animal
    category: 26. Os animais
  - text: dog
    answer: cachorro
    accept: [o cachorro, o cão]
    note: o cachorro
    category: 26. Os animais
  - text: cat
    answer: gato
    accept: [o gato, a gata]
    note: o gato
    category: 26. Os animais
  - text: bird
    answer: pássaro
    accept: [o pássaro, a ave, o passarinho]
    note: o pássaro
    category: 26. Os animais
  - text: horse
    answer: cavalo
    accept: [o cavalo]
    note: o cavalo
    category: 26. Os animais
  - text: cow
    answer: vaca
    accept: [a vaca]
    note: a vaca
    category: 26. Os animais
  - text: sheep
    answer: ovelha
    accept: [a ovelha, o carneiro]
    note: a ovelha
    category: 26. Os animais
  - text: goat
    answer: cabra
    accept: [a cabra, o bode]
    note: a cabra
    category: 26. Os animais
  - text: pig
    answer: porco
    accept: [o porco, a porca]
    note: o porco
    category: 26. Os animais
  - text: rabbit
    answer: coelho
    accept: [o coelho, a coelha]
    note: o coelho
    category: 26. Os animais
  - text: mouse
    answer: rato
    accept: [o rato, o camundongo]
    note: o rato
    category: 26. Os animais
  - text: duck
    answer: pato
    accept: [o pato, a pata]
    note: o pato
    category: 26. Os animais
  - text: donkey
    answer: burro
    accept: [o burro, o jumento, o asno, o jegue]
    note: o burro
    category: 26. Os animais
  - text: camel
    answer: camelo
    accept: [o camelo]
    note: o camelo
    category: 26. Os animais
  - text: lion
    answer: leão
    accept: [o leão]
    note: o leão
    category: 26. Os animais
  - text: elephant
    answer: elefante
    accept: [o elefante]
    note: o elefante
    category: 26. Os animais
  - text: bear
    answer: urso
    accept: [o urso]
    note: o urso
    category: 26. Os animais
  - text: wolf
    answer: lobo
    accept: [o lobo]
    note: o lobo
    category: 26. Os animais
  - text: bee
    answer: abelha
    accept: [a abelha]
    note: a abelha
    category: 26. Os animais
  - text: spider
    answer: aranha
    accept: [a aranha]
    note: a aranha
    category: 26. Os animais
  - text: happy
    answer: feliz
    accept: [contente, alegre]
    category: 27. Sentimentos e saúde
  - text: sad
    answer: triste
    category: 27. Sentimentos e saúde
  - text: tired
    answer: cansado
    accept: [cansada]
    category: 27. Sentimentos e saúde
  - text: angry
    answer: bravo
    accept: [brava, zangado, zangada, com raiva, irritado, irritada]
    category: 27. Sentimentos e saúde
  - text: ill
    answer: doente
    accept: [enfermo, enferma]
    category: 27. Sentimentos e saúde
  - text: strong
    answer: forte
    category: 27. Sentimentos e saúde
  - text: weak
    answer: fraco
    accept: [fraca]
    category: 27. Sentimentos e saúde
  - text: kind
    answer: gentil
    accept: [amável, bondoso, bondosa, simpático, simpática]
    category: 27. Sentimentos e saúde
  - text: intelligent
    answer: inteligente
    category: 27. Sentimentos e saúde
  - text: shy
    answer: tímido
    accept: [tímida, acanhado, acanhada]
    category: 27. Sentimentos e saúde
  - text: fear
    answer: medo
    accept: [o medo, o temor]
    note: o medo
    category: 27. Sentimentos e saúde
  - text: hunger
    answer: fome
    accept: [a fome]
    note: a fome
    category: 27. Sentimentos e saúde
  - text: thirst
    answer: sede
    accept: [a sede]
    note: a sede
    category: 27. Sentimentos e saúde
  - text: pain
    answer: dor
    accept: [a dor]
    note: a dor
    category: 27. Sentimentos e saúde
  - text: fever
    answer: febre
    accept: [a febre]
    note: a febre
    category: 27. Sentimentos e saúde
  - text: health
    answer: saúde
    accept: [a saúde]
    note: a saúde
    category: 27. Sentimentos e saúde
  - text: medicine (a remedy)
    answer: remédio
    accept: [o remédio, o medicamento]
    note: o remédio
    category: 27. Sentimentos e saúde
  - text: doctor (male)
    answer: médico
    accept: [o médico, o doutor]
    note: o médico
    category: 27. Sentimentos e saúde
  - text: to laugh
    answer: rir
    accept: [rir-se]
    category: 27. Sentimentos e saúde
  - text: to cry
    answer: chorar
    category: 27. Sentimentos e saúde
  - text: job
    answer: emprego
    accept: [o emprego, o trabalho]
    note: o emprego
    category: 28. Trabalho e dinheiro
  - text: office
    answer: escritório
    accept: [o escritório]
    note: o escritório
    category: 28. Trabalho e dinheiro
  - text: money
    answer: dinheiro
    accept: [o dinheiro]
    note: o dinheiro
    category: 28. Trabalho e dinheiro
  - text: price
    answer: preço
    accept: [o preço]
    note: o preço
    category: 28. Trabalho e dinheiro
  - text: wallet
    answer: carteira
    accept: [a carteira]
    note: a carteira
    category: 28. Trabalho e dinheiro
  - text: boss (male)
    answer: chefe
    accept: [o chefe, o patrão]
    note: o chefe
    category: 28. Trabalho e dinheiro
  - text: customer (male)
    answer: cliente
    accept: [o cliente, o freguês]
    note: o cliente
    category: 28. Trabalho e dinheiro
  - text: nurse (female)
    answer: enfermeira
    accept: [a enfermeira]
    note: a enfermeira
    category: 28. Trabalho e dinheiro
  - text: farmer (male)
    answer: agricultor
    accept: [o agricultor, o fazendeiro, o lavrador]
    note: o agricultor
    category: 28. Trabalho e dinheiro
  - text: driver (male)
    answer: motorista
    accept: [o motorista, o condutor]
    note: o motorista
    category: 28. Trabalho e dinheiro
  - text: engineer (male)
    answer: engenheiro
    accept: [o engenheiro]
    note: o engenheiro
    category: 28. Trabalho e dinheiro
  - text: lawyer (male)
    answer: advogado
    accept: [o advogado]
    note: o advogado
    category: 28. Trabalho e dinheiro
  - text: to buy
    answer: comprar
    category: 28. Trabalho e dinheiro
  - text: to sell
    answer: vender
    category: 28. Trabalho e dinheiro
  - text: to pay
    answer: pagar
    category: 28. Trabalho e dinheiro
  - text: to cost
    answer: custar
    category: 28. Trabalho e dinheiro
  - text: expensive
    answer: caro
    accept: [cara]
    category: 28. Trabalho e dinheiro
  - text: cheap
    answer: barato
    accept: [barata]
    category: 28. Trabalho e dinheiro
  - text: rich
    answer: rico
    accept: [rica]
    category: 28. Trabalho e dinheiro
  - text: poor
    answer: pobre
    category: 28. Trabalho e dinheiro
  - text: sport
    answer: esporte
    accept: [o esporte, o desporto]
    note: o esporte
    category: 29. O tempo livre
  - text: football
    answer: futebol
    accept: [o futebol]
    note: o futebol
    category: 29. O tempo livre
  - text: ball
    answer: bola
    accept: [a bola]
    note: a bola
    category: 29. O tempo livre
  - text: team
    answer: time
    accept: [o time, a equipe, a equipa]
    note: o time
    category: 29. O tempo livre
  - text: toy
    answer: brinquedo
    accept: [o brinquedo]
    note: o brinquedo
    category: 29. O tempo livre
  - text: music
    answer: música
    accept: [a música]
    note: a música
    category: 29. O tempo livre
  - text: song
    answer: canção
    accept: [a canção, a música]
    note: a canção
    category: 29. O tempo livre
  - text: film
    answer: filme
    accept: [o filme]
    note: o filme
    category: 29. O tempo livre
  - text: party
    answer: festa
    accept: [a festa]
    note: a festa
    category: 29. O tempo livre
  - text: guitar
    answer: violão
    accept: [o violão, a guitarra, a viola]
    note: o violão
    category: 29. O tempo livre
  - text: swimming pool
    answer: piscina
    accept: [a piscina]
    note: a piscina
    category: 29. O tempo livre
  - text: to sing
    answer: cantar
    category: 29. O tempo livre
  - text: to dance
    answer: dançar
    category: 29. O tempo livre
  - text: to swim
    answer: nadar
    category: 29. O tempo livre
  - text: to jump
    answer: pular
    accept: [saltar]
    category: 29. O tempo livre
  - text: to win
    answer: ganhar
    accept: [vencer]
    category: 29. O tempo livre
  - text: to lose
    answer: perder
    category: 29. O tempo livre
  - text: to travel
    answer: viajar
    category: 29. O tempo livre
  - text: to visit
    answer: visitar
    category: 29. O tempo livre
  - text: to invite
    answer: convidar
    category: 29. O tempo livre
  - text: to arrive
    answer: chegar
    category: 30. Mais verbos e adjetivos
  - text: to go out
    answer: sair
    category: 30. Mais verbos e adjetivos
  - text: to go in
    answer: entrar
    category: 30. Mais verbos e adjetivos
  - text: to come back
    answer: voltar
    accept: [regressar, retornar]
    category: 30. Mais verbos e adjetivos
  - text: to stay
    answer: ficar
    accept: [permanecer]
    category: 30. Mais verbos e adjetivos
  - text: to bring
    answer: trazer
    category: 30. Mais verbos e adjetivos
  - text: to send
    answer: enviar
    accept: [mandar]
    category: 30. Mais verbos e adjetivos
  - text: to look for
    answer: procurar
    accept: [buscar]
    category: 30. Mais verbos e adjetivos
  - text: to use
    answer: usar
    accept: [utilizar]
    category: 30. Mais verbos e adjetivos
  - text: to change
    answer: mudar
    accept: [trocar, alterar]
    category: 30. Mais verbos e adjetivos
  - text: to fall
    answer: cair
    category: 30. Mais verbos e adjetivos
  - text: to believe
    answer: acreditar
    accept: [crer]
    category: 30. Mais verbos e adjetivos
  - text: full
    answer: cheio
    accept: [cheia]
    category: 30. Mais verbos e adjetivos
  - text: empty
    answer: vazio
    accept: [vazia]
    category: 30. Mais verbos e adjetivos
  - text: dirty
    answer: sujo
    accept: [suja]
    category: 30. Mais verbos e adjetivos
  - text: heavy
    answer: pesado
    accept: [pesada]
    category: 30. Mais verbos e adjetivos
  - text: wet
    answer: molhado
    accept: [molhada]
    category: 30. Mais verbos e adjetivos
  - text: dry
    answer: seco
    accept: [seca]
    category: 30. Mais verbos e adjetivos
  - text: dangerous
    answer: perigoso
    accept: [perigosa]
    category: 30. Mais verbos e adjetivos
  - text: different
    answer: diferente
    category: 30. Mais verbos e adjetivos
