#include "marking/task/read/glossary.h"

#include <utility>

#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

constexpr std::pair<std::string_view, std::string_view> kGlossary[] = {
    {"higher", "maior mayor maggiore höher größer groesser"},
    {"lower", "menor minore niedriger kleiner tiefer"},
    {"than", "que che als"},
    {"is", "é es est è ist foi fue"},
    {"its", "cest"},
    {"your", "seu teu tu votre tuo dein deine"},
    {"my", "meu mi mon mio meine"},
    {"guess", "palpite chute"},
    {"number", "número numero nombre zahl"},
    {"secret", "secreto segreto"},
    {"try", "tente intenta prueba essaie essayez prova versuche"},
    {"not", "não nao nicht"},
    {"correct",
     "acertou parabéns parabens correto correcto acertaste adivinaste felicidades richtig indovinato"},
    {"wrong", "errou errado incorreto incorrecto falsch sbagliato"},
    {"invalid", "inválido inválida invalido invalida invalide ungültig ungültige"},
};
// Some of these are English words too, as in "grand total", so they count only after one of the next two
// lists.
constexpr std::string_view kHigh = "alto alta grande grand haut hoch groß gross";
constexpr std::string_view kLow =
    "baixo baixa bajo baja pequeno pequeño petit bas basso piccolo niedrig klein tief";
constexpr std::string_view kToo = "muito muy demasiado trop troppo zu";
constexpr std::string_view kMoreSo = "mais más mas plus più";

}  // namespace

marking::Words inEnglish(marking::Words words) {
    marking::Words english;
    for (std::string& word : words) {
        const std::string last = english.empty() ? "" : english.back();
        const bool high = isAmong(word, kHigh);
        if ((high || isAmong(word, kLow)) && (isAmong(last, kToo) || isAmong(last, kMoreSo))) {
            english.pop_back();
            if (isAmong(last, kToo)) english.emplace_back("too");
            word = std::string(high ? "high" : "low") + (isAmong(last, kToo) ? "" : "er");
        }
        if (last == "than" && isAmong(word, "o el le il")) continue;
        for (const auto& [meaning, spellings] : kGlossary) {
            if (isAmong(word, spellings)) word = meaning;
        }
        english.push_back(std::move(word));
    }
    return english;
}

}  // namespace arcade::tasks
