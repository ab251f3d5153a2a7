#include "marking/task/read/glossary.h"

#include <algorithm>
#include <utility>

#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

constexpr std::pair<std::string_view, std::string_view> kGlossary[] = {
    {"higher", "maior mayor maggiore höher größer groesser hoger groter większa wyżej больше побольше выше"},
    {"lower", "menor minore niedriger kleiner tiefer lager mniejsza niżej меньше поменьше ниже"},
    {"less", "menos moins"},
    {"than the secret", "загаданного"},
    {"your guess", "введенное введённое"},
    {"than", "que che als"},
    {"is", "é es est è ist foi fue"},
    {"its", "cest"},
    {"your", "seu teu tu votre tuo dein deine ваше твое твоё"},
    {"my", "meu mi mon mio meine мое моё"},
    {"guess", "palpite chute"},
    {"number", "número numero nombre zahl getal число"},
    {"secret", "secreto segreto gesuchte szukana загаданное"},
    {"try", "tente intenta prueba essaie essayez prova versuche введите введи попробуйте попробуй"},
    {"not", "não nao nicht"},
    {"correct",
     "acertou parabéns parabens correto correcto acertaste adivinaste felicidades richtig indovinato"},
    {"wrong", "errou errado incorreto incorrecto falsch sbagliato"},
    {"invalid", "inválido inválida invalido invalida invalide ungültig ungültige"},
};
// Some of these are English words too, as in "grand total", so they count only after one of the next two
// lists.
constexpr std::string_view kHigh =
    "alto alta grande grand haut hoch groß gross hoog groot besar tinggi dużo duża wysoka büyük yüksek много "
    "большое высоко";
constexpr std::string_view kLow =
    "baixo baixa bajo baja pequeno pequeño petit bas basso piccolo niedrig klein tief laag kecil rendah mało "
    "mała niska küçük düşük мало маленькое низко";
constexpr std::string_view kToo = "muito muy demasiado trop troppo zu te terlalu za çok слишком";
constexpr std::string_view kMoreSo = "mais más mas plus più lebih daha";
// Chinese and Japanese have no spaces, so these are looked for within a word. The first that is found counts.
constexpr std::pair<std::string_view, std::string_view> kUnspaced[] = {
    {"too high", "太大 太高 过大 過大 偏大 偏高 大了 高了 比答案大 大きすぎ"},
    {"too low", "太小 太低 过小 過小 偏小 偏低 小了 低了 比答案小 小さすぎ"},
    {"go higher", "再大 往大 もっと大き"},
    {"go lower", "再小 往小 もっと小さ"},
    {"correct", "猜对 猜對 答对 答對 猜中了 恭喜"},
};

std::string_view meaningOfWord(std::string_view word) {
    for (const auto& [meaning, spellings] : kGlossary) {
        if (isAmong(word, spellings)) return meaning;
    }
    const auto isWithin = [&](std::string_view part) { return word.find(part) != word.npos; };
    for (const auto& [meaning, spellings] : kUnspaced) {
        if (static_cast<unsigned char>(word[0]) > 0x7F && std::ranges::any_of(piecesOf(spellings), isWithin))
            return meaning;
    }
    return word;
}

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
        for (const std::string_view piece : piecesOf(meaningOfWord(word))) english.emplace_back(piece);
    }
    return english;
}

}  // namespace arcade::tasks
