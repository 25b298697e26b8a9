#include "core/analysis/analysis.h"
#include "core/data/dataset.h"
#include "core/lesson/lesson.h"
#include "core/scene/scene_file.h"
#include "core/sharing/csv.h"
#include "tests/core/random_scene.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace lab {
namespace {

using testing::HasSubstr;

std::string fixture(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(LAB_FIXTURES "/" + name).rdbuf();
    return text.str();
}

void expectAlike(const Scene& a, const Scene& b) {
    ASSERT_EQ(writeScene(a), writeScene(b));
    const Analysis one = analyse(a, {});
    const Analysis other = analyse(b, {});
    ASSERT_EQ(one.obstacle, other.obstacle);
    if (one.obstacle.empty()) {
        EXPECT_EQ(*one.sample, *other.sample);
        EXPECT_EQ(one.fit().coefficients, other.fit().coefficients) << writeScene(a);
    }
}

TEST(SceneFiles, RandomScenesComeBackFromFilesOptionsAndLessons) {
    std::mt19937 engine(5);
    for (int round = 0; round < 150; ++round) {
        Scene scene;
        if (round % 4 == 0) {
            scene.useData(std::make_shared<const Dataset>(Dataset{
                {{{0.1, 1e-7, 3, 4}}, {1.0 / 3, 2, 2, -5}, {"\"); x\n"}, "<b>é"}, "a.csv"}));
        }
        for (int edits = 0; edits < round; ++edits) {
            editAtRandom(scene, engine);
        }
        expectAlike(readScene(writeScene(scene)), scene);
        if (!scene.typed.text.contains(';')) {
            expectAlike(readLesson(writeLesson({"", "", {{"", scene, {"data"}}}})).steps[0].scene,
                        scene);
        }
    }
}

TEST(SceneFiles, Format1StillGivesItsSample) {
    const Scene scene = readScene(fixture("format-1.likelihood"));
    const Sample expected = chooseColumns(readTable(fixture("format-1.csv")), {}).sample;
    const Sample sample = *withSample(scene).sample;
    EXPECT_THAT(sample.features[0],
                testing::Pointwise(testing::DoubleNear(1e-12), expected.features[0]));
    EXPECT_THAT(sample.y, testing::Pointwise(testing::DoubleNear(1e-12), expected.y));
    EXPECT_EQ(scene.typed.text, "r^4");
    EXPECT_EQ(scene.viewpoint.page, Page::Derive);
}

TEST(SceneFiles, NameWhatIsWrongWithThem) {
    const std::string start = R"({"application": "Likelihood Lab", "format": )";
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {start + "2}", "newer"},
             {start, "byte"},
             {"[]", "not a Likelihood Lab scene"},
             {start + R"(1, "settings": {"n": "many"}})", "“n”"},
             {start + R"(1, "settings": {"n": 0}})", "n is 0"},
             {start + R"(1, "settings": {"m": 1}})", "“m”"},
             {std::string(200'000, '['), "brackets"}}) {
        EXPECT_THAT([given = text] { readScene(given); },
                    testing::ThrowsMessage<InputError>(HasSubstr(words)));
    }
}

TEST(Csv, NamesStayTextForASpreadsheet) {
    EXPECT_EQ(csvOf(std::make_shared<const Sample>(Sample{{{0.1}}, {2}, {"=SUM(A1)"}, "\"); x"}))(),
              "'=SUM(A1),\"\"\"); x\"\n0.1,2\n");
}

} // namespace
} // namespace lab
