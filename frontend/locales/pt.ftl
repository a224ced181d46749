### Portuguese. Made by an AI model from en.ftl, and not yet read by a native speaker.
### docs/translating.md says how to correct it.

# Brazilian, with "você", preferring words that Portugal understands too.
# The category [one] covers 0 as well, so counts that can be zero have a [0] variant ("0 pontos").
# A line of marks is "linha", a row of the board "fileira", and a line of play "sequência".

## This language

language_name = Português
language_direction = ltr

## The first paint and link previews, which `index.html` shows before the wasm runs

html_description = Jogue contra o computador ou com amigos. Sem contas e sem anúncios.
html_invite_title = Entre no meu jogo da velha
html_preview = Leva só uns segundos. Sem conta, sem anúncios e sem instalar nada.
html_needs_scripts = Este jogo precisa de JavaScript e WebAssembly.
html_cannot_start = Não foi possível iniciar o jogo
html_cannot_start_advice = Verifique sua conexão e recarregue a página.
html_slow_start = Está demorando para carregar. Espere mais um pouco, ou verifique sua conexão e recarregue a página.
html_unfit_browser = O jogo não funciona neste navegador
html_unfit_browser_advice =
    É preciso ter Chrome 108, Firefox 115, Safari 16.4 ou mais recente, com WebAssembly ativado. Atualize este navegador
    ou use outro.

## Shared by several screens

app_name = Jogo da velha
page_title = { $subject } · Jogo da velha
two_sentences = { $first } { $second }
two_facts = { $first } · { $second }
two_names = { $first }, { $second }
decimal = { $whole },{ $fraction }
verbatim = { $text }
versus = { $one } contra { $two }
notices = Mensagens
menu = Menu
back = Voltar
cancel = Cancelar
loading = Carregando…
waiting_for_server = Esperando o servidor…
try_again = Tentar de novo
reload = Recarregar
show_more = Mostrar mais
your_name = Seu nome
optional = Opcional
out_of_reach = Sem conexão
out_of_date = Página desatualizada
game_unreadable = Esta página é antiga demais para ler este jogo. Recarregue para atualizá-la.
screen_not_loaded =
    Não foi possível carregar esta tela. Verifique sua conexão ou, se o jogo foi atualizado, recarregue a página.
list_out_of_reach = Sem conexão com o servidor. Os jogos neste dispositivo continuam funcionando.
not_found = Página não encontrada
no_such_page = Não há nenhuma página neste endereço.

## Home

play_the_computer = Jogar contra o computador
two_players = Dois jogadores
play_a_friend = Com amigo online
quick_match = Jogo rápido
history = Histórico
history_and_saves = Histórico e jogos salvos
teaching_and_bots = Ensino e bots
settings = Ajustes
analyse = Analisar
load_a_game = Abrir um jogo salvo
run_a_tournament = Organizar um torneio
use_another_device = Usar outro dispositivo
devices_about = Leve seus jogos e seu progresso para outro navegador, obtenha um cartão ou saia.
privacy = Privacidade
write_a_bot = Programar um bot
workshop_about = Programe um jogador em cinco linhas e veja onde ele erra.
learn = Aprender
daily_puzzle = Desafio do dia
language = Idioma
language_not_loaded = Não foi possível carregar esse idioma. Verifique sua conexão ou recarregue a página.
translation_is_model_made = Esta tradução foi feita por um modelo de IA e pode ter erros.
sound = Som
sound_about = Um som para cada jogada e resultado.
game_code = Código do jogo
game_code_example = ABCD 2345
game_code_missing = Digite o código que aparece para a outra pessoa.
open_game = Abrir
setup_game = Jogo
setup_line_too_long = A linha não pode ser mais comprida que o maior lado do tabuleiro.
live_board_invitation = Marque uma casa para jogar contra o computador.
match_me_about = O computador se adapta a crianças e iniciantes.
options = Opções: { $choices }
options_i_start = eu começo
options_they_start = o adversário começa
options_my_mark = jogo com { $mark }

## Names that the game gives

name_player = Jogador { $number }
name_computer = Computador
name_computer_at_level = Computador ({ $level })
name_save = Jogo salvo

## Names that the server gives

name_generated = { $animal } { $adjective }
name_gender = { $animal ->
    [Alpaca] feminine
    [Bobcat] feminine
    [Crane] feminine
    [Dove] feminine
    [Eagle] feminine
    [Gazelle] feminine
    [Gecko] feminine
    [Hare] feminine
    [Heron] feminine
    [Ibis] feminine
    [Lark] feminine
    [Owl] feminine
    [Plover] feminine
   *[other] masculine
  }
name_adjective = { $gender ->
    [feminine] { $adjective ->
        [Agile] Ágil
        [Amber] Azul
        [Bold] Audaz
        [Brave] Corajosa
        [Breezy] Serena
        [Bright] Brilhante
        [Brisk] Dinâmica
        [Calm] Calma
        [Cheery] Animada
        [Clever] Esperta
        [Cosmic] Cósmica
        [Curious] Curiosa
        [Daring] Destemida
        [Dashing] Elegante
        [Eager] Dedicada
        [Gallant] Heroica
        [Gentle] Gentil
        [Golden] Dourada
        [Happy] Feliz
        [Hardy] Forte
        [Hopeful] Otimista
        [Jolly] Risonha
        [Joyful] Alegre
        [Keen] Atenta
        [Kind] Bondosa
        [Lively] Vibrante
        [Loyal] Leal
        [Lucky] Sortuda
        [Merry] Contente
        [Mighty] Poderosa
        [Nimble] Hábil
        [Noble] Nobre
        [Patient] Paciente
        [Playful] Divertida
        [Plucky] Campeã
        [Polite] Educada
        [Quick] Rápida
        [Radiant] Radiante
        [Silver] Prateada
        [Sparky] Criativa
        [Speedy] Veloz
        [Starry] Estelar
        [Steady] Firme
        [Sunny] Solar
        [Swift] Ligeira
        [Valiant] Valente
        [Wise] Sábia
        [Zesty] Genial
       *[other] {""}
      }
   *[other] { $adjective ->
        [Agile] Ágil
        [Amber] Azul
        [Bold] Audaz
        [Brave] Corajoso
        [Breezy] Sereno
        [Bright] Brilhante
        [Brisk] Dinâmico
        [Calm] Calmo
        [Cheery] Animado
        [Clever] Esperto
        [Cosmic] Cósmico
        [Curious] Curioso
        [Daring] Destemido
        [Dashing] Elegante
        [Eager] Dedicado
        [Gallant] Heroico
        [Gentle] Gentil
        [Golden] Dourado
        [Happy] Feliz
        [Hardy] Forte
        [Hopeful] Otimista
        [Jolly] Risonho
        [Joyful] Alegre
        [Keen] Atento
        [Kind] Bondoso
        [Lively] Vibrante
        [Loyal] Leal
        [Lucky] Sortudo
        [Merry] Contente
        [Mighty] Poderoso
        [Nimble] Hábil
        [Noble] Nobre
        [Patient] Paciente
        [Playful] Divertido
        [Plucky] Campeão
        [Polite] Educado
        [Quick] Rápido
        [Radiant] Radiante
        [Silver] Prateado
        [Sparky] Criativo
        [Speedy] Veloz
        [Starry] Estelar
        [Steady] Firme
        [Sunny] Solar
        [Swift] Ligeiro
        [Valiant] Valente
        [Wise] Sábio
        [Zesty] Genial
       *[other] {""}
      }
  }
# Animals whose literal name is obscure, or teasing slang (veado, gazela, pomba, lontra), are swapped for others.
name_animal = { $animal ->
    [Alpaca] Alpaca
    [Badger] Castor
    [Bobcat] Pantera
    [Caribou] Canguru
    [Cheetah] Guepardo
    [Condor] Condor
    [Crane] Cegonha
    [Deer] Esquilo
    [Dolphin] Golfinho
    [Dove] Andorinha
    [Eagle] Águia
    [Elk] Panda
    [Falcon] Falcão
    [Finch] Canário
    [Firefly] Vaga-lume
    [Gazelle] Raposa
    [Gecko] Iguana
    [Hare] Lebre
    [Hawk] Gavião
    [Heron] Garça
    [Ibis] Arara
    [Impala] Impala
    [Jaguar] Jaguar
    [Kestrel] Colibri
    [Kiwi] Kiwi
    [Koala] Coala
    [Lark] Cotovia
    [Leopard] Leopardo
    [Lion] Leão
    [Lynx] Lince
    [Marten] Quati
    [Meerkat] Suricato
    [Ocelot] Ocelote
    [Oriole] Sabiá
    [Oryx] Órix
    [Osprey] Albatroz
    [Otter] Coelho
    [Owl] Coruja
    [Penguin] Pinguim
    [Plover] Gaivota
    [Puffin] Pelicano
    [Puma] Puma
    [Quokka] Tatu
    [Robin] Rouxinol
    [Sparrow] Pardal
    [Swan] Cisne
    [Tiger] Tigre
    [Wren] Bem-te-vi
   *[other] {""}
  }

## A game in a list

waiting_game = Jogo para continuar
more_waiting = Mais { $count }
open_invite = Convite em aberto
played_online = Online
played_as_practice = Treino
level_weakened = { $level }, com menos força
series_score = Placar: { $one }–{ $two }

## History

no_history = Ainda não há jogos. Tudo o que você jogar vai aparecer aqui.
game_deleted = O jogo foi apagado.
online_game_deleted = O jogo foi apagado do histórico deste dispositivo. O link dele ainda funciona.
record = Seus resultados
record_won = Vitórias
record_drawn = Empates
record_lost = Derrotas
record_terms = Só contam os jogos inteiros, jogados no mesmo nível.
games_evicted = { $count ->
    [one] O armazenamento estava cheio, e { $count } jogo antigo foi excluído. Seus resultados não mudam.
   *[other] O armazenamento estava cheio, e { $count } jogos antigos foram excluídos. Seus resultados não mudam.
  }

## The games and their rules

game_classic = Clássico
game_misere = Invertido
game_four_by_four = 4×4
game_five_in_a_row = Cinco em linha
game_ultimate = Supremo
game_custom = Do seu jeito
game_grid = { $width }×{ $height }, { $line } em linha
game_grid_misere = { $width }×{ $height }, { $line } em linha perde
goal_grid = Quem faz { $line } em linha vence.
goal_grid_misere = Quem faz { $line } em linha perde.
goal_ultimate_line = Ganhe três tabuleiros pequenos em linha.
goal_ultimate = Cada jogada define o próximo tabuleiro pequeno.
rules_grid = { $room ->
    [0] Cada um joga na sua vez, em um tabuleiro { $width }×{ $height }. Vence quem fizer primeiro { $line } em linha,
        na horizontal, na vertical ou na diagonal.
   *[other] Cada um joga na sua vez, em um tabuleiro { $width }×{ $height }. Vence quem fizer primeiro { $line } ou
        mais em linha, na horizontal, na vertical ou na diagonal.
  }
rules_grid_misere = { $room ->
    [0] Cada um joga na sua vez, em um tabuleiro { $width }×{ $height }. Perde quem fizer primeiro { $line } em linha,
        na horizontal, na vertical ou na diagonal.
   *[other] Cada um joga na sua vez, em um tabuleiro { $width }×{ $height }. Perde quem fizer primeiro { $line } ou
        mais em linha, na horizontal, na vertical ou na diagonal.
  }
rules_ultimate =
    Ganhe três tabuleiros pequenos em linha. A casa que você marca em um tabuleiro pequeno manda o adversário para o
    tabuleiro na mesma posição, ou para qualquer um, se esse já estiver ganho ou cheio.
level_random = Aleatório
level_casual = Tranquilo
level_sharp = Esperto
level_best = Mestre
level_match_me = Meu nível

## The options on Home

setup_width = Largura
setup_height = Altura
setup_line = Em linha
setup_a_line = Quem faz linha
setup_line_wins = Vence
setup_line_loses = Perde
setup_computer = Computador
setup_who_starts = Quem começa
setup_either_starts = Sortear
setup_i_start = Eu
setup_they_start = Adversário
setup_my_mark = Meu símbolo
setup_either_mark = Sortear
setup_quick_match_aside = No Jogo rápido, começa quem chegou primeiro, e os símbolos são sorteados.
fair_start = Início justo
fair_start_about = Comece com uma abertura equilibrada. Na revanche, os lados se invertem. Não vale no Jogo rápido.
fair_start_in_tournament = Cada partida começa com uma abertura equilibrada.

## The board

board = Tabuleiro
square_empty = Casa { $square }, vazia
square_marked = Casa { $square }, { $mark }
square_place = Fileira { $row }, coluna { $column }.
square_playable = Disponível.
square_not_playable = Indisponível agora.
square_value = { $value }.
tap_again = Toque de novo para jogar aí.

## Around the board

mute = Silenciar
save = Salvar
load = Abrir
level = Nível
undo = Desfazer
play_again = Jogar de novo
share = Compartilhar
keys = Teclas
more = Mais
moves = Jogadas
move_number = Jogada { $number }
move_number_mistake = Jogada { $number }, um erro
next_step_turning_point = Ver o que decidiu o jogo
next_step_level = Agora tente o nível { $level }
next_step_ultimate = Agora tente o Supremo
card_plays = joga com { $mark }
card_wins = Vitórias:
card_free_seat = lugar livre
card_never_joined = não entrou
card_you = você
card_online = online
card_away = ausente
draws = { $count ->
    [0] { $count } empates
    [one] { $count } empate
   *[other] { $count } empates
  }

status_your_turn = Sua vez ({ $mark })
status_their_turn = Vez de { $name } ({ $mark })
status_you_win = Você venceu!
status_they_win = { $name } venceu!
status_you_win_by_forfeit = Você venceu por W.O.
status_they_win_by_forfeit = { $name } venceu por W.O.
status_draw = Empate
status_cancelled = Jogo cancelado
status_aborted = Jogo anulado
status_waiting_for_player = Esperando outro jogador
status_waiting_for_server = Esperando o servidor
status_looking_back = Revendo as jogadas

you_go_first = Você começa, com { $mark }.
they_go_first = { $name } começa, com { $mark }.
fair_start_given = As quatro primeiras marcas são uma abertura equilibrada.
you_took_square = Você marcou a casa { $square }.
they_took_square = { $name } marcou a casa { $square }.
next_squares = A seguir: casas de { $first } a { $last }.
you_resigned = Você desistiu.
they_resigned = { $name } desistiu.
you_ran_out_of_time = Seu tempo acabou.
they_ran_out_of_time = { $name } ficou sem tempo.
you_never_moved = Você não fez a primeira jogada a tempo, por isso o jogo não conta.
they_never_moved = { $name } não fez a primeira jogada a tempo, por isso o jogo não conta.
draw_agreed = Os dois jogadores concordaram com o empate.
you_made_a_line = Você fez uma linha.
they_made_a_line = { $name } fez uma linha.

game_at_risk = O armazenamento está bloqueado ou cheio, por isso este jogo só dura enquanto a aba estiver aberta.
nothing_to_undo = Não há jogada para desfazer.
game_was_weakened = O computador não pôde jogar no seu nível, então este jogo não conta.
game_not_on_this_device = Este jogo não está neste dispositivo. Para jogar em outro, use “Com amigo online”.

## Asking the coach

hint = Dica
coach = Treinador
values = Valores
review = Revisão
engine_is_late = Está demorando mais que o normal…
engine_not_loaded =
    Não foi possível carregar o treinador e os níveis mais fortes; verifique sua conexão ou recarregue a página.
engine_stand_in = Enquanto isso, o computador joga no nível Tranquilo.
engine_lacks_weights = O computador fica mais fraco neste jogo até haver conexão.

## The coach

coach_is_thinking = O treinador está pensando…
outlook_win = { $moves ->
    [one] { $mark } pode vencer na próxima jogada.
   *[other] { $mark } pode forçar a vitória em { $moves } jogadas.
  }
outlook_win_at_most = { $mark } pode forçar a vitória em até { $moves } jogadas.
outlook_win_misere = Na próxima jogada, { $winner } pode deixar { $loser } sem casa segura.
outlook_no_safe_square = { $loser } não tem mais casa segura, então { $winner } vence.
outlook_draw = Se ninguém errar, dá empate.
outlook_even = O treinador não vê vantagem clara para ninguém.
outlook_estimate = A chance de { $mark } é de cerca de { $percent }%.
legend_best = Melhor
legend_good = Boa
legend_figure = { $brief } = { $meaning }
value_win = Vitória em { $moves }
value_win_at_most = Vitória em até { $moves }
value_draw = Empate
value_loss = Derrota em { $moves }
value_loss_at_most = Derrota em até { $moves }
value_estimate = { $percent }% de chance
value_flat = Nenhuma casa se destaca
value_win_brief = V{ $moves }
value_draw_brief = =
value_loss_brief = D{ $moves }
value_estimate_brief = { $percent }

hint_wins_now = Com a casa { $square }, você vence agora.
hint_blocks = A casa { $square } bloqueia uma linha que o adversário ia completar.
hint_blocks_and_forks = A casa { $square } bloqueia uma linha e faz um ataque duplo: duas ameaças de uma vez.
hint_forks = A casa { $square } faz um ataque duplo: são duas ameaças, e só dá para bloquear uma.
hint_stops_fork = A casa { $square } impede um ataque duplo: ali o adversário faria duas ameaças.
hint_forces_reply = Com a casa { $square }, você ameaça vencer, e o adversário tem que responder.
hint_avoids_line = A casa { $square } é segura por enquanto; há outra que completaria sua linha.
hint_no_way_out = A casa { $square } completa sua linha, mas não sobrou nenhuma casa segura.
hint_wins_board = A casa { $square } ganha um tabuleiro pequeno.
hint_leads_to_win = A casa { $square } leva à vitória, seja qual for a resposta.
hint_holds_draw = A casa { $square } é segura: com cuidado, você pelo menos empata.
hint_holds_out = Com a casa { $square }, você resiste mais tempo, mas perde se o adversário não errar.
hint_looks_best = A casa { $square } parece a melhor, até onde o treinador consegue ver.
hint_as_good_as_any = A casa { $square } é tão boa quanto qualquer outra, até onde o treinador vê.
hint_builds_line = Ela reforça a linha destacada.
hint_spoils_line = Ela estraga a linha destacada.
hint_outlook_win = Você pode forçar a vitória.
hint_outlook_loss = Mesmo assim, você perde se o adversário não errar.

previous = Anterior
next = Seguinte
done = Pronto
review_graph = Os altos e baixos do jogo
review_summary = Resumo
review_under_way = O treinador está revendo o jogo…
review_no_mistakes = O treinador não encontrou erros neste jogo.
review_no_other_mistake = Este é o único erro.
review_mistakes_of = { $count ->
    [0] { $mark } não cometeu erros.
    [one] { $mark } cometeu { $count } erro.
   *[other] { $mark } cometeu { $count } erros.
  }
review_turning_point = A jogada { $number } decidiu o jogo.
review_slipped_away = O jogo virou por volta da jogada { $number }.
review_lost_from_start = O jogo estava perdido para { $loser } desde o início, pois { $winner } pode forçar a vitória.
review_ahead_from_start = { $winner } tinha grande vantagem desde o início.
review_next_mistake = Próximo erro
review_better_line = Sequência melhor
review_better_line_is = Em vez da jogada { $number }, { $mark } podia ter começado esta sequência: { $squares }.
line_step = Passo { $number } da sequência melhor
review_pending = Jogada { $number }: { $mark } marcou a casa { $square }…
review_already_lost = Jogada { $number }: { $mark } marcou a casa { $square }, quando o jogo já parecia perdido.
review_sound = Jogada { $number }: { $mark } marcou a casa { $square }, sem pôr nada a perder.
review_seems_sound =
    Jogada { $number }: { $mark } marcou a casa { $square } e parece não ter perdido quase nada com isso.
review_turned_here =
    Jogada { $number }: { $mark } marcou a casa { $square }. O jogo virou por aqui, mas não por causa de uma só
    jogada.
review_win_to_draw = Jogada { $number }: { $mark } marcou a casa { $square } e trocou a vitória por um empate.
review_passed_over_win = Jogada { $number }: { $mark } marcou a casa { $square } e deixou passar uma vitória imediata.
review_win_to_loss = Jogada { $number }: { $mark } marcou a casa { $square } e trocou a vitória por uma derrota.
review_draw_to_loss = Jogada { $number }: { $mark } marcou a casa { $square } e trocou o empate por uma derrota.
review_win_may_slip =
    Jogada { $number }: { $mark } marcou a casa { $square } e pode ter deixado escapar uma vitória certa.
review_loses_by_force =
    Jogada { $number }: { $mark } marcou a casa { $square }, o que deixa o adversário forçar a vitória.
review_likely_mistake = Jogada { $number }: { $mark } marcou a casa { $square }, o que provavelmente foi um erro.
review_better = A casa { $square } era melhor.

## Share, and the keys

close = Fechar
share_lead =
    Com este link, qualquer pessoa abre o jogo nesta jogada. As jogadas vão no próprio link, por isso nada fica
    guardado no servidor.
share_link = Link deste jogo
keys_digits = 1 a 9
keys_digits_do = Marcar essa casa
keys_coordinate = h8
keys_coordinate_does = Ir para essa casa; o número dela também serve
keys_arrows = Setas
keys_arrows_do = Andar pelo tabuleiro
keys_enter = Enter
keys_enter_does = Marcar a casa
keys_save = -1
keys_save_does = Salvar
keys_load = -2
keys_load_does = Abrir
keys_answers = Y, N
keys_answers_do = No fim do jogo, jogar de novo (Y) ou sair (N)
keys_steps = ← →
keys_steps_in_review = Percorrer a revisão
keys_steps_off_board = Percorrer as jogadas, se você não estiver em uma casa
keys_escape = Esc
keys_escape_in_review = Fechar a revisão
keys_escape_on_board = Sair da casa, da revisão ou da montagem
keys_help = ?
keys_help_does = Mostrar estas teclas

## Analyse

status_mark_to_move = Vez de { $mark }
status_mark_wins = Vitória de { $mark }!
status_setting_up = Montando a posição
analysis_lead = Jogue pelos dois lados. Volte quando quiser para tentar outra sequência.
other_line = Outra sequência: jogada { $number } na casa { $square }
other_line_brief = ou { $square }
empty_board = Começar com o tabuleiro vazio
link_damaged = Este link está incompleto ou danificado. Peça-o de novo e copie o link inteiro.
play_on_from_here = Continuar a partir daqui
nothing_to_play_on = Este jogo terminou. Volte até uma jogada para continuar a partir dela.
set_up = Montar
set_up_lead = Toque em uma casa para pôr o símbolo escolhido, e toque de novo para apagá-lo.
set_up_pen = Pôr { $mark }
set_up_mover = De quem é a vez
set_up_clear = Limpar
set_up_too_many =
    Cada um joga na sua vez, e { $mark } tem símbolos demais. Apague { $excess } ou ponha essa mesma quantidade de
    { $other }.
set_up_play_after_end = A primeira linha feita encerra o jogo, por isso nenhum jogo chega a esta posição.
set_up_other_mover = Para chegar a esta posição, a última jogada tem que ter sido de { $mark }.
set_up_no_order =
    Não foi encontrada uma ordem de jogadas que respeite a regra do próximo tabuleiro pequeno. Confira os símbolos ou
    cole as jogadas.
paste_moves = Colar jogadas
paste_lead = As jogadas em ordem, um registro da Gomocup ou um link compartilhado
paste_example = h8 i9 j8 …
open_psq = Abrir um arquivo .psq
record_empty = Não há jogadas aqui. Escreva-as em ordem, como h8 i9 j8.
record_too_large = Isto tem mais de 64 KiB, o que é demais para um só jogo.
record_no_such_square = A jogada { $number }, { $quoted }, não é uma casa do jogo { $game }.
record_choose_game = Para usar casas numeradas, escolha primeiro o jogo.
record_other_link =
    Este link não veio de “Compartilhar”. Se ele leva a um jogo, abra-o e toque em “Analisar” quando o jogo terminar.
record_illegal = A jogada { $number } não pode ser feita no jogo { $game }. { $cause }
psq_heading = A primeira linha deve indicar um tabuleiro com pelo menos 5 casas de lado, como em { $example }.
psq_line = A linha { $line }, { $quoted }, não indica uma coluna e uma fileira do tabuleiro do registro.
psq_too_wide =
    O tabuleiro do registro é { $width }×{ $height }, e as jogadas não cabem no maior que há aqui,
    { $most }×{ $most }.
psq_trimmed = O tabuleiro do registro é { $width }×{ $height }, por isso uma borda vazia ficou de fora.
psq_ended_early = O registro continua, mas aqui a jogada { $moves } faz uma linha e encerra o jogo.

## Learn

# A bare O reads as the article "o", so the lessons say "o jogador O".
learn_lead = Seis lições curtas, e ninguém mais ganha de você.
learn_other_games = Jogos maiores
lesson_line = Três em linha
lesson_block = Bloquear
lesson_fork = Ataque duplo
lesson_stop_fork = Impedir o ataque duplo
lesson_openings = O começo do jogo
lesson_draw = Nunca perder
lesson_progress = Passos feitos: { $done } de { $count }
lesson_step = Passo { $number } de { $count }
lessons = Lições
next_lesson = Próxima lição
lesson_done = Você terminou esta lição!
lesson_path_done = Você empatou com o melhor jogador. Agora já sabe como nunca perder!
lesson_step_with_help = Isso mesmo! Agora tente um sem ajuda.
lesson_try_another = Tentar outro
lesson_not_begun = Não começada
lesson_begun = Começada
lesson_done_with_help = Feita com ajuda
lesson_done_alone = Feita sem ajuda
lesson_draw_with_help = Empate! Agora faça de novo, sem ajuda.

step_line_across = Você é o X: faça três em linha.
step_line_down = A linha também pode ser de cima para baixo.
step_line_diagonal = A linha pode ir de um canto ao outro.
step_block = O jogador O tem dois em linha: bloqueie!
step_block_gap = Cuidado com o buraco na linha do jogador O.
step_win_before_block = Se puder vencer, vença em vez de bloquear.
step_fork = Faça um ataque duplo: duas linhas de uma vez.
step_fork_find = Ache a casa onde duas linhas suas se cruzam.
step_fork_by_block = Bloqueie e faça um ataque duplo, tudo de uma vez.
step_stop_fork = Marque onde as linhas do jogador O se cruzam.
step_stop_fork_find = Ache e impeça o ataque duplo do jogador O.
step_stop_fork_by_side = Há dois ataques duplos: jogue num lado, e o jogador O terá que bloquear.
step_stop_fork_by_corner = De novo, dois ataques duplos: agora marque um canto.
step_opening_corner = Se o jogador O começar no canto, marque o centro.
step_opening_centre = Se o jogador O começar no centro, marque um canto.
step_opening_side = Se o jogador O começar num lado, o centro é seguro.
step_opening_punish = Você no centro, o jogador O num lado: dá para vencer.
step_draw_first = Você começa: não deixe o melhor jogador vencer.
step_draw_after_centre = O jogador O começa no centro: garanta o empate.
step_draw_after_corner = O jogador O começa no canto: garanta o empate.
step_ultimate_send = Sua casa escolhe o tabuleiro do O: mande-o para o de cima, à direita.
step_ultimate_small_board = Com três em linha, você ganha um tabuleiro pequeno.
step_ultimate_send_safely = Não mande o jogador O para um tabuleiro que ele possa ganhar.
step_ultimate_win = Com três tabuleiros pequenos em linha, você vence.
step_five_line = Aqui é preciso fazer cinco em linha.
step_five_block = O jogador O tem quatro em linha: bloqueie!
step_five_open_four = Faça quatro em linha com as duas pontas livres.
step_five_block_three = O jogador O tem três: bloqueie antes que sejam quatro.

## Playing a lesson's step or a puzzle

exercise_right = Muito bem!
exercise_finish = { $moves ->
    [one] Boa! Agora vença.
   *[other] Boa! Agora vença em { $moves } jogadas.
  }
exercise_finish_misere = { $moves ->
    [one] Boa! Só mais uma jogada.
   *[other] Boa! Mais { $moves } jogadas.
  }
miss_loses = Assim o jogador O pode vencer.
miss_too_slow = { $moves ->
    [one] Assim você não vence de imediato.
   *[other] Assim você não vence em { $moves } jogadas.
  }
miss_other_board = Assim o jogador O vai para outro tabuleiro.
miss_no_small_board = Assim você não ganha um tabuleiro pequeno.
miss_gives_small_board = Assim o jogador O pode ganhar um tabuleiro pequeno.
exercise_took = O jogador { $mark } marcou a casa { $square }.
exercise_hint = Tente a casa { $square }.
exercise_not_judged = Não foi possível carregar o treinador. Verifique sua conexão ou recarregue a página.
progress_at_risk =
    O armazenamento está bloqueado ou cheio, por isso seu progresso só dura enquanto a aba estiver aberta.

## Puzzles

more_puzzles = Mais desafios
puzzle_task = { $moves ->
    [one] Você é o X: vença em { $moves } jogada.
   *[other] Você é o X: vença em { $moves } jogadas.
  }
puzzle_task_misere = { $moves ->
    [one] Você é o X: em { $moves } jogada, force o jogador O a fazer uma linha.
   *[other] Você é o X: em { $moves } jogadas, force o jogador O a fazer uma linha.
  }
puzzle_solved = Resolvido!
puzzle_solved_today = Resolvido! Amanhã há um novo desafio.
puzzle_streak = { $days ->
    [0] Série: { $days } dias
    [one] Série: { $days } dia
   *[other] Série: { $days } dias
  }
puzzle_difficulty = Dificuldade
puzzle_easy = Fácil
puzzle_medium = Média
puzzle_hard = Difícil
puzzle_small = Pequeno
puzzle_number = Desafio { $number } de { $count }
puzzle_set_solved = Resolvido! Esse era o último deste grupo.
next_puzzle = Próximo desafio
puzzle_result = Desafio do jogo da velha, { $date }: { $tries }
puzzle_result_hard = Desafio difícil do jogo da velha, { $date }: { $tries }
puzzle_result_lead = Mostra quantas tentativas você fez, sem revelar as jogadas.
puzzle_result_label = Seu resultado
copy_result = Copiar
result_copied = Resultado copiado.
result_not_copied = Este navegador não deixa a página copiar. O resultado está selecionado para você copiar.

## Online games

opening_game = Abrindo o jogo…
keeps_trying = Esta página continua tentando.
game_and_rules = { $game }: { $rules }
invites_you = { $name } convida você para jogar
join = Entrar
join_as_other_player = Entrar como o outro jogador
tab_plays_other_side = Enquanto estiver aberta, esta aba joga pelo outro lado. Qualquer outra aba joga pelo primeiro.
looking_for_opponent = Procurando adversário

resign = Desistir
really_resign = Desistir e perder este jogo?
confirm_resignation = Sim, desistir
keep_playing = Continuar jogando
takeback = Voltar jogada
offer_a_draw = Propor empate
accept = Aceitar
decline = Recusar
withdraw = Retirar
you_asked_for_takeback = Você pediu para voltar sua última jogada.
they_ask_for_takeback = { $name } pede para voltar a última jogada que fez.
you_asked_for_takeback_with_reply = Você pediu para voltar sua última jogada e a resposta.
they_ask_for_takeback_with_reply = { $name } pede para voltar a última jogada que fez e a sua resposta.
you_offered_a_draw = Você propôs empate.
they_offer_a_draw = { $name } propõe empate.
they_declined = { $name } recusou.
move_taken_back = A jogada foi desfeita.
claim_the_win = Pedir a vitória
start_over = Recomeçar
next_game = Próximo jogo
standings = Classificação
pause = Pausar
pause_after_game = Pausar após este
play_on = Continuar
game_was_forfeited = O jogo não aconteceu, porque um jogador estava ausente ou foi removido.
does_not_count = Não conta para o torneio.
you_are_watching = Você está assistindo.
watchers = { $count } assistindo
reconnecting = Reconectando…
reconnecting_to_quick_match = Reconectando ao Jogo rápido…
reconnecting_with_move = Reconectando… Sua jogada ainda não foi enviada.
time_may_be_running = A menos que o servidor tenha caído, o relógio está correndo.
time_may_be_up = A menos que o servidor tenha caído, o tempo acabou e o jogo pode ter terminado.
no_time_is_running = Este jogo não tem limite de tempo.
you_asked_to_play_again = Você pediu para jogar de novo.
they_want_to_play_again = { $name } quer jogar de novo.
they_are_out_of_time = { $name } ficou sem tempo.
countdown_yours = Você tem { $time } para jogar
countdown_yours_over = Jogue já: o adversário pode pedir a vitória
countdown_theirs = Você poderá pedir a vitória em { $time }
countdown_watched = Tempo para esta jogada: { $time }
countdown_over = O tempo desta jogada acabou
reactions = Reações
reaction_wave = Olá!
reaction_nice_move = Boa jogada!
reaction_thanks = Valeu!
reaction_good_game = Bom jogo!
reaction_from = { $name } diz:
reactions_once = Você pode enviar cada uma uma vez por jogo.
mute_reactions = Silenciar reações

## A host's invite, or search for a stranger

invite_a_friend = Convide alguém
invite_link = Link do convite
copy_link = Copiar link
link_copied = Link copiado.
link_not_copied = Este navegador não deixa a página copiar. O link está selecionado para você copiar.
invite_qr_code = O link em código QR
invite_other_ways = Ou peça para ler o QR ou digitar o código
invite_is_loopback =
    Nenhum outro dispositivo consegue abrir este link: ele só funciona neste computador. Inicie o servidor com
    { $flag } e abra o endereço que ele mostrar para outros dispositivos.
invite_waits = Pode fechar esta aba: o jogo fica esperando na página inicial.
looking_for_opponent_detail =
    O jogo começa assim que outra pessoa neste servidor escolher “Jogo rápido” em { $game }. Você vai aparecer para
    ela como { $name }.
nobody_else_is_waiting = Ninguém mais está procurando jogo agora.
play_waiting_stranger = Alguém está esperando: jogar { $game }
invite_a_friend_instead = Em vez disso, convidar alguém
no_longer_looking = Você parou de procurar adversário em { $game }.
play_the_computer_meanwhile = Enquanto isso, jogar contra o computador

## Clocks

clock = Relógio
clock_none = Sem limite de tempo
clock_turn = { $time } por jogada
clock_total = { $time } para cada um
clock_total_and_increment = { $time } cada + { $increment } por jogada
clock_of_server = O limite de tempo normal deste servidor
clock_unknown = Um relógio que esta página não conhece
clock_starts_when_they_join = O tempo começa a contar assim que a outra pessoa entrar.
clock_from_join = { $clock }, assim que você entrar
clock_has_changed = O relógio foi alterado enquanto você entrava: { $clock }.
your_time_is_low = Seu tempo está acabando.
length_seconds = { $count } s
length_minutes = { $count } min
length_hours = { $count } h
length_days = { $count ->
    [one] { $count } dia
   *[other] { $count } dias
  }
left_days = { $count } d
left_unknown = –:––

## News of an online game, on any other screen

my_online_games = Meus jogos online
dismiss = Fechar
they_have_joined = { $name } entrou no seu jogo.
game_has_begun = Seu jogo com { $name } começou.
game_has_ended = Seu jogo com { $name } ({ $game }) terminou.
away_from_tournament = Volte ao torneio: você fica sem jogos enquanto estiver ausente.
away_from_tournament_game = Volte ao torneio: seu jogo já começou.
your_turn = É a sua vez.
your_turn_against = É a sua vez contra { $name }.
move_not_sent_yet = Sua jogada ainda não foi enviada.
move_was_not_played = Sua jogada online não foi feita. { $cause }

## Tournaments

tournament = Torneio
tournament_lead = Mostre o código em um projetor, espere cada um entrar pelo próprio dispositivo e toque em “Começar”.
format = Formato
arena = Arena
round_robin = Todos contra todos
about_arena = Quem está livre recebe um adversário, até o tempo acabar. É possível entrar depois do início.
about_round_robin = Cada um joga com todos os outros. É bom para grupos pequenos ou bots.
arena_length = Duração
games_for_each_pair = Jogos por par
tournament_title = Título
players_names = Nomes dos jogadores
names_generated = Sorteados
names_typed = Escolhidos por eles
create_tournament = Criar o torneio
my_tournaments = Meus torneios
tournament_not_started = Não começou
tournament_under_way = Em andamento
tournament_finished = Encerrado

tournament_terms = { $game } · { $format } · { $clock }
arena_terms = Arena de { $time }
round_robin_terms = { $count ->
    [one] Todos contra todos, { $count } jogo por par
   *[other] Todos contra todos, { $count } jogos por par
  }
way_in = Leia o QR, ou abra { $address } e digite
entrant_count = { $count ->
    [0] Ninguém entrou ainda
    [one] { $count } jogador
   *[other] { $count } jogadores
  }
time_remaining = Termina em { $time }
overtime_remaining = Últimos jogos: { $time }
games_remaining = { $count ->
    [0] Faltam { $count } jogos
    [one] Falta { $count } jogo
   *[other] Faltam { $count } jogos
  }
waiting_for_absent = Esperando por { $names }
they_forfeit_in = Quem não voltar em { $time } perde por W.O. os jogos que faltam.
you_forfeit_in = Continue em até { $time }, ou vai perder por W.O. os jogos que faltam.
nobody_forfeits_yet = Não há ninguém aqui, então ninguém perde por W.O. ainda.
live_boards = Tabuleiros ao vivo
entrant_paused = em pausa
column_place = Lugar
column_name = Nome
column_points = Pontos
column_wins = Vitórias
column_draws = Empates
column_losses = Derrotas
column_played = Jogados
column_given_up = Abandonos
column_mistakes = Erros
column_mistakes_per_game = Erros por jogo
scoring = A vitória vale 2 pontos, e o empate vale 1.
tie_break =
    Desempata quem tem menos abandonos (por desistência, tempo ou W.O.), depois mais vitórias. Quem não fez nenhuma
    jogada perde qualquer desempate.
tie_break_with_mistakes =
    Desempata quem tem menos abandonos (por desistência, tempo ou W.O.), depois menos erros por jogo jogado (jogadas
    que desperdiçam uma vitória ou um empate), depois mais vitórias. Quem não fez nenhuma jogada perde qualquer
    desempate.
tie_break_by_count = Desempata quem tem menos erros, quando são contados, depois mais vitórias.
no_points_yet = Ninguém tem pontos ainda.
podium = Pódio
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
  }
and_more = e mais { $count }
no_game_counted = O torneio terminou sem nenhum jogo concluído.
your_games = Seus jogos
all_games = Jogos
report = Relatório
lesson_link = Lição: { $lesson }
no_such_entrant = Este jogador não está no torneio.

just_watch = Só assistir
you_are = Você é
place_and_points = { $points ->
    [0] { $rank }º lugar de { $entrants }, com { $points } pontos
    [one] { $rank }º lugar de { $entrants }, com { $points } ponto
   *[other] { $rank }º lugar de { $entrants }, com { $points } pontos
  }
waiting_for_start = Você entrou. Esperando o organizador começar.
waiting_for_opponent = Esperando seu próximo adversário…
waiting_for_last_games = O tempo acabou. Esperando os últimos jogos terminarem.
all_your_games_played = Você já fez todos os seus jogos. Esperando os outros.
paused_in_arena = Você está em pausa e fica sem jogos até tocar em “Continuar”.
paused_in_round_robin =
    Você está em pausa. Toque em “Continuar” antes que os outros terminem, ou vai perder os jogos que faltam.
you_came_first = Você ficou em primeiro lugar!
tournament_is_over = O torneio terminou.
round_robin_has_started = Este torneio de todos contra todos já começou, por isso você só pode assistir.
entries_are_closed = As inscrições estão fechadas.
name_not_available = Esse nome já está em uso ou não é permitido aqui, então você é { $name }.
you_were_removed = O organizador removeu você deste torneio.
you_have_left = Você saiu do torneio.
leave = Sair
next_tournament = Próximo torneio

start = Começar
finish_now = Encerrar agora
prolong_wait = Esperar mais
end_wait = Parar de esperar
run_again = Repetir o torneio
manage = Administrar
add_computer = Adicionar o computador
entrant = Jogador
choose_entrant = Escolha…
remove = Remover
close_entries = Fechar as inscrições
open_entries = Abrir as inscrições
play_too = Jogar também
withdraw_as = Parar de jogar como { $name }
projector_view = Abrir a tela para o projetor
download_report = Baixar o relatório
delete_tournament = Apagar o torneio
really_start = Ausentes: { $names }. Ficam sem jogos até voltarem. Começar mesmo assim?
confirm_start = Sim, começar
really_end_wait = Parar de esperar? Quem está ausente perde agora por W.O. os jogos que faltam.
confirm_end_wait = Sim, dar W.O.
really_finish = Encerrar agora? Os jogos em andamento não vão contar.
confirm_finish = Sim, encerrar
really_remove = Remover { $name }? Esse jogador sai da classificação, perde os jogos que faltam e não pode voltar.
really_remove_from_final_standings =
    Remover { $name }? Esse jogador não pode voltar, e quem vem atrás sobe na classificação.
confirm_removal = Sim, remover
rename_entrant = Renomear { $name }? Deixe o campo vazio para sortear um nome.
new_name = Novo nome
really_delete_tournament = Apagar este torneio, com todos os jogos e nomes? Não é possível desfazer isso.
confirm_deletion = Sim, apagar
tournament_deleted = O torneio foi apagado.

error_no_such_tournament = Não há torneio com este código; talvez o organizador o tenha apagado.
error_not_the_host = Só o organizador do torneio pode fazer isso.
error_tournament_full = Este torneio está cheio, mas você pode assistir.
error_no_room_for_computer = Não há lugar para outro computador: o torneio está cheio ou já tem { $most }.
error_needs_two =
    É preciso ter dois jogadores para começar. Espere alguém entrar ou adicione o computador em “Administrar”.
error_nobody_chosen = Escolha primeiro um jogador.
error_name_of_computer = Esse nome parece o do computador. Escolha outro.

## A shared device. A child of eight reads these.

holder_label = Quem está jogando
holder_unnamed = Titular do cartão
not_you = Não é você?
idle_question = Ainda é você, { $name }?
idle_answer = Sim, sou { $name }
who_is_next = Quem joga agora?
card_scan_or_type = Escaneie seu cartão com a câmera ou digite o código dele.
card_example = ABCD 2345 EFGH 6789
card_has_ended = Esse cartão não funciona mais. Peça um novo ao professor.
card_needs_storage =
    O armazenamento deste navegador está bloqueado ou cheio, por isso ele não consegue lembrar quem você é.
work_too_large = Seu bot é longo demais para ir para seus outros dispositivos. Ele fica só neste.
bot_from_other_device = Escrito em outro dispositivo:
go_on_without_card = Jogar sem cartão
from_your_class = Da sua turma
class_tournament_invitation = Entre no torneio da sua turma
set_lesson_invitation = Sua lição: { $lesson }
set_lesson_done = Você terminou sua lição: { $lesson }
join_class = Entrar nesta turma
join_class_terms =
    O professor vê seu nome, suas lições e seus jogos. Seus colegas só veem seu nome se o professor mostrar.
class_is_closed = Esta turma não está aberta. Peça um cartão ao professor.
your_card = Seu cartão
your_card_lead = Com ele você entra em qualquer dispositivo.

## A class, for its teacher

class = Turma
classes = Turmas
classes_lead = Dê um cartão a cada aluno e veja quem aprendeu o quê. Ninguém precisa de senha nem de e-mail.
new_class = Nova turma
class_name = Nome da turma
class_name_missing = Dê um nome à turma.
class_list = Nomes dos alunos
class_list_help = Cole uma coluna de uma planilha ou digite um nome em cada linha.
class_list_problem = “{ $name }”: { $cause }
pupil_count = { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
   *[other] { $count } alunos
  }
create_class = Criar a turma
class_open = Permitir a entrada por link
class_open_about = Quem tiver o link pode adicionar o próprio nome e obter um cartão.
class_link = Link da turma
class_code = Ou eles digitam o código { $code } no menu.
class_access = Entrada e nomes
class_shows_names = Mostrar os nomes reais à turma
class_shows_names_about = Eles passam a aparecer nos torneios, inclusive no projetor, e ninguém pode entrar por link.
class_cards = Cartões
class_cards_lead =
    Imprima-os agora e recorte-os. Depois de tocar em “Pronto”, não será possível mostrá-los de novo, só substituí-los.
teachers_card = Cartão do professor
teachers_card_terms = Guarde-o só para você: ele abre todas as suas turmas.
teachers_card_about = Seu próprio cartão leva suas turmas para qualquer outro navegador.
replace_teachers_card = Novo cartão do professor
replace_teachers_card_warning = Seu cartão anterior deixa de funcionar. Confira se nenhum aluno consegue ver esta tela.
unused_cards = { $count ->
    [0] { $count } cartões ainda não foram usados.
    [one] { $count } cartão ainda não foi usado.
   *[other] { $count } cartões ainda não foram usados.
  }
replace_unused_cards = Substituir os não usados
replace_unused_cards_warning =
    Você recebe uma nova folha para imprimir, e os cartões anteriores desses alunos deixam de funcionar.
confirm_new_cards = Mostrar novos cartões
class_progress = Progresso
class_pupils = Alunos
class_pupils_help = Para renomear ou remover um aluno, ou dar a ele um novo cartão, toque no nome dele em “Progresso”.
add_pupils = Adicionar estes alunos
pupils_left_out =
    Nomes deixados de fora por já estarem na turma: { $count }. Acrescente uma inicial para distinguir dois alunos.
class_nobody_has_begun = Ninguém começou uma lição ainda.
class_should_practise = { $count ->
    [one] Pratique “{ $lesson }” a seguir: { $count } aluno de { $total } precisa disso.
   *[other] Pratique “{ $lesson }” a seguir: { $count } alunos de { $total } precisam disso.
  }
class_nothing_is_left = Todos os que começaram já fizeram todas as lições sem ajuda.
set_lesson = Passar uma lição
no_set_lesson = Nenhuma
class_grid_note = Os números são erros nos torneios da turma. Um nome abre os jogos desse aluno.
start_class_tournament = Começar um torneio
open_class_tournament = Abrir o torneio
other_tournament_settings = Outros ajustes
class_tournament_lead = Ele aparece nas telas dos seus alunos, e só eles podem entrar.
class_tournaments = Torneios
class_has_no_tournaments = A classificação começa com o primeiro torneio da turma.
back_to_class = Voltar à turma
pupil_plays_as = Joga nos torneios como { $name }.
pupil_online_games = Jogos online
pupil_local_games = Jogos em um dispositivo
pupil_has_no_games = Ainda não há jogos.
replace_pupils_card = Novo cartão
replace_pupils_card_warning =
    O cartão antigo deixa de funcionar, e todos os dispositivos de { $name } são desconectados. O trabalho feito fica
    guardado.
remove_pupil_warning =
    Isto apaga o nome, o progresso, os jogos salvos e o bot de { $name }, e cancela o cartão. Não é possível desfazer
    isso.
pupil_removed = O aluno foi removido.
delete_class = Apagar a turma
delete_class_warning =
    Isto apaga os torneios da turma e o nome, o cartão, o progresso, os jogos salvos e o bot de cada aluno. Não é
    possível desfazer isso.
class_deleted = A turma foi apagada.
error_no_such_class = Não há turma com este código; talvez o professor a tenha apagado.
error_no_such_pupil = Esse aluno não está nesta turma.
error_not_the_teacher = Só o professor da turma pode fazer isso.
error_class_full = Uma turma pode ter no máximo { $most } alunos.
error_too_many_classes = Você já tem o máximo de turmas ({ $most }); apague uma primeiro.
error_tournament_of_class = Só os alunos da turma podem entrar neste torneio. Use seu cartão primeiro.
error_too_many_cards = Houve tentativas demais com cartões nesta rede. Confira o código e tente de novo.

## The workshop

workshop_lead = Um bot é uma função que recebe o jogo e retorna uma casa. Altere o código e depois teste.
bot_examples = Ponto de partida
bot_example_random = Aleatório
bot_example_win_or_block = Vencer ou bloquear
bot_example_minimax = Um minimax para completar
really_replace_code = Substituir seu código por este exemplo?
confirm_replacement = Sim, substituir
bot_code = Código do seu bot
bot_editor_keys = Tab insere um recuo. Para sair do editor, pressione Esc e depois Tab.
redo = Refazer
nothing_typed_to_undo = Não há nada para desfazer.
nothing_to_redo = Não há nada para refazer.
bot_code_at_risk =
    O armazenamento está bloqueado ou cheio, por isso este código só dura enquanto a aba estiver aberta. Baixe-o para
    não perdê-lo.
bot_console = Console
bot_console_is_empty = Tudo o que seu bot passar para console.log aparece aqui.

bot_check = Testar
bot_play = Jogar contra ele
bot_watch = Ver o bot jogar
bot_watch_against = Ver o bot contra
bot_stop = Parar
bot_is_idle = Teste o bot ou marque uma casa.
bot_is_being_checked = Testando…
bot_progress = Posições testadas
bot_checked_so_far = { $asked } de { $count }
bot_turn = Vez do seu bot ({ $mark })
bot_wins = Seu bot venceu!
bot_did_not_start = Não foi possível iniciar seu bot.
bot_stopped_here = Seu bot falhou aqui, jogando com { $mark }.
bot_no_game_on = Toque em “Jogar contra ele” para começar um jogo.

bot_unavailable =
    Não foi possível iniciar a parte da página que executa os bots. Verifique sua conexão e recarregue a página, ou
    atualize este navegador.
bot_threw = Seu código falhou: { $error }
bot_threw_on_line = Linha { $line }: { $error }
bot_go_to_line = Ir para a linha { $line }
bot_has_no_choose = Seu código não tem uma função chamada choose. Ela deve começar assim: { $example }
bot_too_slow =
    Seu bot foi interrompido após { $seconds } s sem responder. Procure um loop infinito ou diminua a profundidade da
    busca.
bot_returned_nothing = Seu bot não retornou nada. Confira se todos os caminhos de choose terminam em um return.
bot_returned_no_number = Seu bot retornou { $value }, que não é o número de uma casa. Retorne um número inteiro, como 5.
bot_bad_square = Seu bot retornou { $number }. { $cause } Retorne um dos números de game.legal.
bot_counts_from_zero = Se você conta as casas a partir de 0, some 1.

bot_report_all = { $mistakes ->
    [0] Nenhum erro nas { $positions } posições. Seu bot joga com perfeição!
    [one] { $count } erro em { $positions } posições
   *[other] { $count } erros em { $positions } posições
  }
bot_report_sample = { $mistakes ->
    [0] Nenhum erro em { $positions } posições resolvidas
    [one] { $count } erro em { $positions } posições resolvidas
   *[other] { $count } erros em { $positions } posições resolvidas
  }
bot_findings = O que o teste encontrou
flaw_made_line = Fez uma linha
flaw_missed_win = Deixou escapar a vitória
flaw_did_not_block = Não bloqueou
flaw_allowed_fork = Permitiu um ataque duplo
flaw_allowed_forced_win = Permitiu uma vitória forçada
bot_square = { $number } ({ $name })
bot_took = No caso mais simples, seu bot, jogando com { $mark }, marcou a casa { $square }.
bot_then_wins = Depois, { $mark } marca a casa { $square } e vence.
bot_then_forks = Depois, { $mark } marca a casa { $square } e faz duas ameaças de uma vez.
bot_then_forces_win = Depois, { $mark } marca a casa { $square } e pode forçar a vitória.
bot_better_was = Melhor: { $hint }
bot_better = Melhor
bot_played = Seu bot
bot_shortest_loss = Derrota mais rápida
bot_loss_length = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
  }
bot_loses_so =
    Seu bot perde este jogo com { $mark }; as jogadas estão numeradas em ordem. Para vencê-lo, marque as casas
    { $squares }.
bot_report_is_outdated = Você alterou o código depois deste teste. Teste de novo.
bot_unbeaten =
    Mesmo assim, ninguém consegue vencê-lo a partir do tabuleiro vazio, desde que ele responda como respondeu aqui.

bot_online = Jogar online
bot_online_lead = Inscreva seu bot em um torneio ou no jogo de um amigo. Deixe esta tela aberta enquanto ele joga.
bot_name = Nome do bot
bot_default_name = Bot
bot_enter = Inscrever
bot_code_missing = Digite o código de um torneio ou do jogo de um amigo.
bot_unknown_code = Nenhum jogo ou torneio tem este código.
bot_seat_taken = Esse jogo já tem dois jogadores.
bot_was_removed = O organizador removeu seu bot deste torneio.
bot_round_robin_has_started = Este torneio de todos contra todos começou sem o seu bot.
bot_is_entering = Inscrevendo…
bot_waits_for_start = Seu bot entrou como { $name }. Esperando o organizador começar.
bot_waits_for_game = { $name } está esperando o próximo jogo.
bot_plays_against = Seu bot joga com { $mark } contra { $name }.
bot_offers_rematch = Seu bot está pronto para jogar de novo.
bot_gets_no_rematch = O adversário não vai jogar de novo.
bot_has_left = Seu bot saiu.
tally = Vitórias: { $wins }, empates: { $draws }, derrotas: { $losses }
bot_watch_online = Assistir em outra aba
bot_use_changes = Usar minhas alterações
bot_changes_used = Seu bot vai usar suas alterações na próxima jogada.

bot_help = O que há em { $game }
bot_help_board = As fileiras, de cima para baixo, como ["O.X", ".O.", "..."]
bot_help_legal = As casas que podem ser marcadas. São contadas a partir de 1, fileira por fileira.
bot_help_mark = O símbolo do seu bot, "X" ou "O"
bot_help_moves = As casas marcadas até agora, em ordem
bot_help_rules = O tipo de jogo e, se for em grade, a largura, a altura e o tamanho da linha
bot_other_languages = No terminal, o bot pode ser escrito em qualquer linguagem: { $command }
api_reference = Referência da API

## Saving a game

game_saved = Jogo salvo.
game_saved_here = Jogo salvo neste dispositivo. Ele será enviado ao servidor mais tarde.
save_at_risk =
    O armazenamento está bloqueado ou cheio, por isso o jogo só fica salvo enquanto a aba estiver aberta. Para não
    perdê-lo, baixe-o em “Abrir”.
save_deleted_elsewhere = Esse jogo salvo já tinha sido apagado em outro dispositivo.
save_owner_signed_out =
    Este navegador foi desconectado antes do envio. Se o jogo salvo for novo, ele fica em “Abrir”, para você baixar.
save_not_delivered = Um jogo salvo neste dispositivo não pode ser enviado ao servidor. { $cause }

## The list of saves

back_to_the_game = Voltar ao jogo
no_saves = Ainda não há jogos salvos. Em qualquer jogo, toque em “Mais” e depois em “Salvar”.
upload_a_save = Enviar um jogo salvo
upload_kept_here = O jogo salvo está neste dispositivo. Ele será enviado ao servidor mais tarde.
save_uploaded = Jogo salvo enviado.
file_not_opened = Não é possível abrir este arquivo.
file_not_loaded = Não é possível carregar este arquivo. { $cause }
upload_who_is_next = De quem é a vez nesta posição?
upload_next = É a vez de { $mark }
upload_example = Este é um jogo salvo completo:
upload_rules = “rules” é um de { $names }, ou qualquer grade, como { $example }.
only_on_this_device = Só neste dispositivo
not_sent_yet = Ainda não enviado
resume_as = Continuar com
resume_side_to_move = { $mark }, que joga agora
resume_on_this_device = Neste dispositivo
resume_against_computer = Contra o computador
resume_online = Online
save_name = Nome
rename = Renomear
download = Baixar
download_refused = Este navegador não permitiu baixar o arquivo.
delete = Apagar
deleted = Você apagou { $name }.
restore = Restaurar

## Another device

devices_lead =
    Com um código, você compartilha seu nome, seu progresso, seus jogos online e seus jogos salvos com outro
    navegador. Os jogos contra o computador ou entre dois jogadores ficam onde foram jogados; salve os que quiser
    levar.
devices_here = No seu dispositivo de sempre
devices_code_terms = O código funciona uma só vez e vale por 10 minutos. Quem o digitar poderá jogar como se fosse você.
devices_show_code = Mostrar um código
devices_host_warning =
    Você organiza um torneio, e quem vir o código pode assumir o controle. Esta tela está fora do projetor?
devices_confirm_code = Sim, mostrar
devices_code_used = O código foi usado. Se não foi você, toque em “{ $button }” abaixo.
devices_there = No outro dispositivo
devices_code = Código
devices_code_example = ABCD 2345 EFGH
devices_code_missing = Digite o código que aparece no outro dispositivo.
devices_use_code = Usar
devices_earlier_is_kept = O que esse dispositivo tinha antes fica guardado e pode ser recuperado aqui.
devices_switch_back = Voltar aos jogos de antes
devices_arrived =
    Seus jogos online e seus jogos salvos estão aqui. Os que você jogou no outro dispositivo e não salvou continuam
    lá.
devices_no_room =
    O armazenamento deste navegador está cheio, por isso não foi possível guardar os jogos e os jogos salvos que ele
    tem agora. Nada mudou.
devices_for_this_tab =
    Seus jogos online e seus jogos salvos estão aqui, mas só enquanto a aba estiver aberta: o armazenamento está
    bloqueado ou cheio.
devices_switched = Este dispositivo voltou aos jogos que tinha antes, incluindo os salvos.
card_title = Um cartão para guardar
card_terms =
    Um cartão é um código que não expira. Com ele você volta em qualquer navegador, mesmo que perca este. Quem o tiver
    pode jogar como você.
card_get = Obter um cartão
card_get_first = Antes, um cartão
card_replaces = Você já tem um cartão, e um novo o cancela.
card_confirm = Mostrar um novo cartão
card_instructions = Escaneie isto, ou abra { $address } e digite o código.
card_shown_once = Ele só aparece desta vez: imprima, copie ou tire uma foto.
card_print = Imprimir
card_link = Link do cartão
card_for_host = Sem um cartão, só este navegador poderá controlar seus torneios.
card_use_title = Use seu cartão
card_use_terms =
    Isto traz para este navegador o progresso, os jogos online e os jogos salvos do cartão. Use apenas um cartão seu.
card_earlier_is_kept = O que este navegador tem agora fica guardado, e você pode voltar a isso.
card_still_works = Seu cartão continua valendo; obtenha outro se mais alguém puder tê-lo.
card_may_have_ended = Seu cartão anterior pode já estar cancelado; tente até aparecer um novo.
sign_out_title = Parar de compartilhar
other_devices = { $count ->
    [one] Você também está em { $count } outro dispositivo.
   *[other] Você também está em { $count } outros dispositivos.
  }
sign_out_terms = Um dispositivo desconectado esquece seu nome, seu progresso, seus jogos online e seus jogos salvos.
sign_out_here = Desconectar este dispositivo
sign_out_elsewhere = Desconectar os outros
sign_out = Desconectar
sign_out_keeps_all = { $count ->
    [one] Seus jogos online e seus jogos salvos continuam no seu outro dispositivo.
   *[other] Seus jogos online e seus jogos salvos continuam nos seus outros { $count } dispositivos.
  }
sign_out_loses_all =
    Nenhum outro dispositivo tem seus jogos online e seus jogos salvos. Se desconectar este, você vai perdê-los para
    sempre.
sign_out_may_lose_all =
    Se nenhum outro dispositivo tiver seus jogos online e seus jogos salvos, você vai perdê-los para sempre ao
    desconectar este.
sign_out_needs_card =
    Nenhum outro dispositivo tem seus jogos online e seus jogos salvos. Só o seu cartão os trará de volta.
sign_out_alternatives =
    Seu nome e seus jogos salvos ficam no servidor. Guarde um jeito de voltar, ou peça que sejam excluídos.
signed_out_here = Este navegador foi desconectado.
signed_out_here_only =
    Este navegador está desconectado, mas a chave dele vale até ele alcançar o servidor. Abra esta página de novo
    quando estiver online.
signed_out_elsewhere = Todos os outros dispositivos foram desconectados.

## Privacy

privacy_lead = Não há contas, anúncios nem rastreadores, e nada é enviado a outro site.
privacy_server_title = Neste servidor
privacy_server =
    Seus jogos online, torneios e jogos salvos, com os nomes digitados neles, e a partir daí também seu progresso.
    Quem tem o link de um jogo ou de um torneio pode vê-lo. Eles ficam até que o responsável pelo servidor os exclua,
    por exemplo quando ficam antigos.
privacy_classes =
    De uma turma, o servidor guarda o nome, o progresso, os jogos e o bot de cada aluno, para o aluno e o professor. Os
    colegas só veem um nome se o professor o mostrar.
privacy_browser_title = Neste navegador
privacy_browser =
    Seu nome e idioma, uma chave para seus jogos online, os jogos feitos neste dispositivo, seu progresso e seu bot. O
    nome, o idioma e a chave também ficam em cookies. Limpar os dados deste site remove tudo.
privacy_licences = Licenças
forget_title = Ser esquecido
forget_terms =
    O servidor exclui seus jogos salvos e seu progresso, e retira seu nome e o do seu bot de todos os jogos, salvos ou
    não, e torneios. Todos os seus dispositivos são desconectados, e seu cartão é cancelado. Os jogos, os resultados,
    o progresso e o bot deste navegador são apagados.
forget_classes = Um aluno sai da sua turma, e as turmas de um professor são apagadas com os dados de todos os alunos.
forget_out_of_reach =
    Ficam fora de alcance os arquivos baixados, os cartões impressos, o que outras pessoas digitaram ou copiaram para
    seus dispositivos, o histórico deste navegador e os backups do servidor. Seus outros dispositivos retiram seu nome
    quando abrirem esta página de novo.
forget_warning =
    Isso não pode ser desfeito. Você desiste dos jogos online em andamento, e os torneios que você organiza
    terminam.
forget_earlier = Esquecer também { $name }, que jogou antes neste navegador
forget_earlier_unnamed = Esquecer também alguém sem nome que jogou antes neste navegador
forget_just_signed_out = Acabei de me desconectar aqui; esquecer também esse jogador
forget_me = Esquecer-me
forget_for_good = Esquecer-me de vez
forget_done = Pronto. Nenhum nome ou jogo salvo seu está guardado.
forget_done_here =
    Pronto. Este navegador, que não estava conectado ao servidor, não guarda nenhum nome ou jogo salvo seu.
forget_signed_out =
    Este navegador foi apagado, mas estava desconectado, então nada mudou no servidor. Para isso, use seu cartão ou
    outro dispositivo.

## Refusals, whether the page's own or the server's

error_unreachable = Não foi possível contatar o servidor; verifique sua conexão.
error_unreadable = Esta página é antiga demais para ler o que o servidor enviou. Recarregue para atualizá-la.
error_unavailable = O servidor não pode fazer isso agora; tente de novo daqui a pouco.
error_internal = O servidor teve uma falha, e a causa está no log dele.
error_other = O servidor recusou o pedido: { $detail }.
error_unauthorized = O servidor já não reconhece este jogador.
error_signed_out = Este navegador foi desconectado e já não tem os jogos desse jogador, nem os salvos.
error_not_a_player = Você não participa deste jogo.
error_no_such_game = Não há jogo com este código. Ele pode ter sido excluído, e os convites expiram após 7 dias.
error_malformed_code = Este código não existe: um código tem 8 letras e algarismos, sem 0, 1, I, L nem O.
error_no_such_transfer = Este código está errado, já foi usado ou tem mais de 10 minutos.
error_no_such_card = Este cartão foi digitado errado, ou foi substituído ou esquecido.
error_not_started = O jogo ainda não começou.
error_already_started = O outro jogador já entrou.
error_not_finished = Este jogo ainda não terminou.
error_game_over = O jogo terminou.
error_game_full = Outra pessoa ocupou o lugar primeiro, por isso você está assistindo.
error_watching = Você está assistindo a este jogo.
error_not_your_turn = Não é a sua vez.
error_stale_move = O jogo já tinha avançado quando esta jogada chegou.
error_illegal_move = Não é possível jogar nessa casa agora.
error_no_such_square = A casa { $number } não existe: as casas vão de 1 a { $squares }.
error_no_such_coordinate = Este tabuleiro não tem a casa { $name }.
error_square_taken = A casa { $square } já está ocupada.
error_wrong_board = A casa { $square } não fica em um tabuleiro pequeno onde se possa jogar agora.
error_too_early = Você ainda não pode pedir a vitória.
error_move_before_asking = Faça uma jogada antes de pedir de novo.
error_no_offer = Essa proposta já não vale.
error_offer_open = Há outra proposta que precisa ser respondida primeiro.
error_too_many_offers = Você já pediu isso o máximo de vezes permitido em um jogo.
error_turned_off = Isso está desativado neste servidor.
error_too_many_saves = Você já tem o máximo de jogos salvos ({ $most }); apague um primeiro.
error_too_many_guests = Muitos visitantes novos vieram do seu endereço de rede; tente de novo em { $seconds } s.
error_too_many_games = Muitos jogos novos vieram do seu endereço de rede; tente de novo em { $seconds } s.
error_too_many_uploads = Muitos jogos salvos vieram do seu endereço de rede; tente de novo em { $seconds } s.
error_too_many_requests = Muitos pedidos vieram do seu endereço de rede; tente de novo em { $seconds } s.
error_name_too_long = Um nome pode ter no máximo { $most } caracteres, e este tem { $length }.
error_name_control = Um nome não pode ter quebras de linha nem caracteres de controle, e este tem { $character }.
error_name_blank = O nome não pode ficar em branco.

## What is wrong with a save file

save_error_too_large = Ele tem mais de 64 KiB, o que é demais para um jogo salvo.
save_error_encoding = Ele não é um texto em UTF-8 nem em UTF-16 com marca de ordem de bytes.
save_error_empty = Ele está vazio.
save_error_syntax = Ele não é JSON: { $detail }.
save_error_not_a_row = A linha { $line }, { $quoted }, não é uma fileira de tabuleiro.
save_error_too_short = Ele é curto demais para ser um tabuleiro.
save_error_several_blocks = Ele tem vários blocos de código: deixe só o que contém o jogo salvo.
save_error_not_an_object = Um jogo salvo é um tabuleiro ou um objeto JSON com o campo “board”.
save_error_format = O campo “format” deve ser um número inteiro, a partir de 1.
save_error_newer_format = O campo “format” é { $found }, de uma versão mais recente do jogo; esta só lê até { $newest }.
save_error_board_missing = Falta o campo “board”: ele é uma lista de fileiras, como ["O.X", ".O.", "..."].
save_error_board_not_rows = O campo “board” deve ser uma lista de fileiras, como ["O.X", ".O.", "..."].
save_error_row_count =
    O campo “board” deve ter { $expected } fileiras, e não { $found }, a menos que “rules” indique outro tamanho.
save_error_row_length =
    A fileira { $row } de “board” deve ter { $expected } casas, e não { $found }, a menos que “rules” indique outro
    tamanho.
save_error_square_count =
    O campo “board” deve ter { $expected } casas, e não { $found }, a menos que “rules” indique outro tamanho.
save_error_unknown_square = A fileira { $row } de “board” tem { $quoted }, mas uma casa é X, O ou um ponto.
save_error_unclear_number =
    O campo “board” tem o número { $number }, que pode ser X, O ou uma casa vazia: escreva X, O ou um ponto.
save_error_turn_missing = Falta o campo “turn”: ele diz de quem é a vez, como em {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_unsettled = A vez pode ser de X ou de O: adicione o campo “turn”, como em {"{"}"board": …, "turn": "X"{"}"}.
save_error_turn_not_an_object = O campo “turn” deve ser "X", "O" ou um objeto, como {"{"}"player": 1, "mark": "X"{"}"}.
save_error_turn_player = O campo “turn.player” deve ser o número 1 ou 2.
save_error_turn_mark = O campo “turn.mark” deve ser "X" ou "O".
save_error_moves_missing = Falta o campo “moves”, que é obrigatório em um jogo salvo do Supremo.
save_error_moves_not_numbers = O campo “moves” deve ser uma lista de números de casas.
save_error_illegal_move = A jogada { $number } de “moves” não pode ser feita. { $cause }
save_error_moves_disagree = { $by_moves ->
    [none] Os campos “moves” e “turn” deixam a casa { $square } vazia, mas em “board” ela tem { $on_board }.
   *[other] { $on_board ->
        [none] Os campos “moves” e “turn” põem { $by_moves } na casa { $square }, mas em “board” ela está vazia.
       *[other] Os campos “moves” e “turn” põem { $by_moves } na casa { $square }, mas em “board” ela tem { $on_board }.
      }
  }
save_error_uneven_counts =
    O campo “board” tem { $of_next } { $next } e { $of_previous } { $previous }, mas cada um joga na sua vez.
save_error_wrong_turn =
    O campo “board” tem { $of_next } { $next } e { $of_previous } { $previous }, por isso “turn” deve indicar
    { $previous }, e não { $next }.
save_error_both_have_lines = Tanto X como O têm uma linha, mas a primeira linha feita encerra o jogo.
save_error_move_after_line = { $next } tem uma linha, o que encerra o jogo, mas a última jogada foi de { $previous }.
save_error_separate_lines =
    Nenhuma jogada faz de uma vez todas as linhas de { $mark }, mas a primeira linha feita encerra o jogo.
save_error_name_not_text = O campo “name” deve ser um texto.
save_error_players_not_two = O campo “players” deve ser uma lista com dois jogadores.
save_error_player_not_an_object = Cada item de “players” deve ser um objeto, como {"{"}"name": "Ana"{"}"}.
save_error_two_computers = Só um dos jogadores em “players” pode ser um computador.
save_error_unknown_level = O valor de “computer” é desconhecido: os níveis são { $levels }.
save_error_rules_not_an_object = O campo “rules” deve ser um objeto.
save_error_rules_name = O campo “rules” deve ser um objeto ou um de { $names }.
save_error_rules_kind = O campo “kind” das regras deve ser "grid" ou "ultimate".
save_error_rules_field = Há um campo desconhecido em “rules”, { $quoted }; este tipo aceita { $known }.
save_error_rules_misere = O campo “misere” das regras deve ser true ou false.
save_error_rules_number = O campo “{ $field }” das regras deve ser um número inteiro de { $least } a { $most }.
save_error_rules_range = O campo “{ $field }” das regras deve ser um valor de { $least } a { $most }, e não { $value }.

## The spreadsheets of tournaments and classes, which the server writes

sheet_generated_name = Nome nos torneios
sheet_mistake = Erro
sheet_times = Vezes
sheet_made_by = Jogadores que o cometeram
sheet_lesson = Lição
sheet_opponent = Adversário
sheet_game = Jogo
sheet_ending = Como terminou
sheet_reason = { $reason ->
    [agreed] Empate combinado
    [resigned] Desistência
    [timeout] Tempo esgotado
    [forfeit] W.O.
    [aborted] Anulado
   *[other] No tabuleiro
  }
sheet_open = Abrir
sheet_too_many_games = Há jogos demais para listar aqui.
