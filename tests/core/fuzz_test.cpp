#include "core/analysis/analysis.h"
#include "core/carried.h"
#include "core/data/dataset.h"
#include "core/error.h"
#include "core/lesson/lesson.h"
#include "core/lesson/prose.h"
#include "core/scene/parameter.h"
#include "core/scene/scene_file.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <random>

namespace lab {
namespace {

/// Damages valid texts in seeded ways. A reader may accept or throw InputError, and nothing else.
/// LAB_FUZZ_FACTOR multiplies the number of rounds.
void fuzz(const std::vector<std::string>& texts, int rounds,
          const std::function<void(const std::string&)>& read) {
    const std::vector<std::string> splinters{"\"",
                                             ",",
                                             ";",
                                             "\n",
                                             "\r",
                                             "-",
                                             "1e308",
                                             "1e-320",
                                             "nan",
                                             "0",
                                             "{",
                                             "}",
                                             "[",
                                             "]",
                                             "(",
                                             ")",
                                             "^",
                                             "|",
                                             "$",
                                             ":",
                                             "=",
                                             "\xFF",
                                             "²",
                                             " ",
                                             "r",
                                             "/",
                                             "null",
                                             "log(",
                                             std::string(1, '\0')};
    const char* factor = std::getenv("LAB_FUZZ_FACTOR");
    std::mt19937 engine(11);
    int accepted = 0;
    for (int round = 0; round < rounds * (factor != nullptr ? std::stoi(factor) : 1); ++round) {
        std::string text = texts[engine() % texts.size()];
        for (std::size_t changes = 1 + engine() % 3; changes > 0; --changes) {
            const std::size_t at = engine() % (text.size() + 1);
            const std::size_t length = engine() % 4;
            const std::size_t from = engine() % (text.size() + 1);
            text.replace(at, length,
                         engine() % 3 > 0 ? splinters[engine() % splinters.size()]
                                          : text.substr(from, engine() % 30));
        }
        try {
            read(text);
            ++accepted;
        } catch (const InputError& error) {
            ASSERT_STRNE(error.what(), "") << text;
        } catch (const std::exception& error) {
            FAIL() << error.what() << " for " << text;
        }
    }
    EXPECT_GT(accepted, 0);
}

TEST(Fuzz, Tables) {
    fuzz({"x,y\n1,2\n3,4.5\n6,7\n", "Title\n\"a\";\"b\";c\n1,5;2.000;u\n2;NA;v\n3;4;w",
          "1\t2\n3\t4\n5\t1"},
         2000, [](const std::string& text) {
             Scene scene;
             scene.useData(std::make_shared<const Dataset>(chooseColumns(readTable(text), {})));
             analyse(readScene(writeScene(scene)), {Part::Surface, Part::Residuals});
         });
}

TEST(Fuzz, Scenes) {
    Scene own;
    own.useData(std::make_shared<const Dataset>(Dataset{{{{1, 2, 3}}, {1, 3, 2}}, "a.csv"}));
    fuzz({writeScene({}), writeScene(own)}, 2000, [](const std::string& text) {
        const Scene scene = readScene(text);
        if (scene.rows() < 1000) {
            analyse(scene, {Part::Surface, Part::Residuals});
        }
    });
}

TEST(Fuzz, Lessons) {
    const Analysis analysis = analyse({}, {});
    fuzz({std::string(carriedFile("lessons/outliers.lesson")),
          std::string(carriedFile("lessons/loss-to-density.lesson"))},
         1000, [&](const std::string& text) {
             for (const Step& step : readLesson(writeLesson(readLesson(text))).steps) {
                 for (const std::string& each : step.texts()) {
                     filledIn(each, analysis);
                 }
                 holds(step.goal.empty() ? "1" : step.goal, analysis);
             }
         });
}

TEST(Fuzz, Formulas) {
    fuzz({"r^2", "log(1+|r|)", "min(r^2,1)+exp(r)", "if(r<0,-r,2r)", "sqrt(abs(r-1))/2"}, 400,
         [](const std::string& text) {
             Scene scene;
             applySettings(scene, {{"loss-formula", text}, {"n", "10"}});
             analyse(scene, {Part::Profile, Part::Residuals});
         });
}

} // namespace
} // namespace lab
