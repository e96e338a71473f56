## Exporting and importing the save.

transfer-about = Um só arquivo guarda todo o seu progresso.
export-detail = Fazer um backup
import-detail = Trazer progresso
progress-link = Link de progresso
progress-link-detail = Para outro celular, sem arquivo
paste-a-link = Colar um link
transfer-keep-own = A do aparelho
transfer-take-theirs = A do arquivo

transfer-found =
    { $count ->
        [0] Nada foi exportado ainda
       *[other] Escolha um arquivo
    }
transfer-folder = As exportações ficam em “{ $folder }”.
transfer-drop = Ou solte um arquivo aqui.
transfer-dated = Salvo em { $date }
import-counter-matches = Partidas concluídas
import-counter-days = Resultados diários
import-counter-puzzles = Enigmas resolvidos
import-counter-unfinished = Em andamento
import-finished =
    { $count ->
        [one] { $count } partida concluída
       *[other] { $count } partidas concluídas
    }
import-days =
    { $count ->
        [one] { $count } resultado diário
       *[other] { $count } resultados diários
    }
import-puzzles =
    { $count ->
        [one] { $count } enigma resolvido
       *[other] { $count } enigmas resolvidos
    }
import-unfinished =
    { $count ->
        [one] { $count } partida em andamento
       *[other] { $count } partidas em andamento
    }
import-adds = Este arquivo acrescenta { $added }.
import-link-adds = Este link acrescenta { $added }.
import-updates =
    { $count ->
        [one] Ele atualiza { $count } partida em andamento.
       *[other] Ele atualiza { $count } partidas em andamento.
    }
import-closes =
    { $count ->
        [one] Ele encerra { $count } partida que terminou em outro aparelho.
       *[other] Ele encerra { $count } partidas que terminaram em outro aparelho.
    }
import-dares =
    { $count ->
        [one] Ele traz novidades de { $count } duelo.
       *[other] Ele traz novidades de { $count } duelos.
    }
import-stars =
    { $count ->
        [one] Ele acrescenta { $count } estrela.
       *[other] Ele acrescenta { $count } estrelas.
    }
import-betters =
    { $count ->
        [one] Ele traz um resultado melhor para { $count } partida.
       *[other] Ele traz um resultado melhor para { $count } partidas.
    }
import-shortens = Ele encurta sua sequência atual. Seu recorde continua.
import-damaged = Parte do arquivo está danificada e fica de fora. Ela continha { $lost }.
lost-dares =
    { $count ->
        [one] { $count } etapa de um duelo
       *[other] { $count } etapas de duelos
    }
lost-games =
    { $count ->
        [one] { $count } partida salva
       *[other] { $count } partidas salvas
    }
lost-settings = seus ajustes
lost-details =
    { $count ->
        [one] { $count } pequeno detalhe
       *[other] { $count } pequenos detalhes
    }
lost-unknown = uma parte desconhecida do seu histórico
import-nothing = Este arquivo não traz nenhuma partida nova.
import-link-nothing = Este link não traz nenhuma partida nova.
import-link-yours = Importe só se o progresso for seu.
import-conflict = { $name }: os dois têm uma partida em andamento. Qual deve ficar?
import-conflict-plain = Os dois têm uma partida em andamento. Qual deve ficar?
import-notes =
    { $count ->
        [0] { $count } notas
        [one] { $count } nota
       *[other] { $count } notas
    }

keep-title = Guarde seu progresso
keep-week = Este navegador apaga seu progresso depois de uma semana sem visitas. Deixe esta aba aberta, e ele volta.
keep-visit = Aqui, o navegador apaga seu progresso ao ser fechado.
keep-home-screen = Mais seguro: no menu Compartilhar do navegador, escolha “Adicionar à Tela de Início”. Seu progresso vai junto.
keep-link = Um link de progresso traz estrelas e sequências de volta. Envie um para você.
