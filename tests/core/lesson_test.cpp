#include "core/data/bundled.h"
#include "core/error.h"
#include "core/lesson/lesson.h"
#include "core/lesson/prose.h"
#include "core/scene/parameter.h"

#include <gmock/gmock.h>

namespace lab {
namespace {

using testing::HasSubstr;

TEST(Lessons, EveryClaimHoldsAndEveryTaskIsOpenUntilItIsSolved) {
    for (const Lesson& lesson : builtInLessons()) {
        for (const Step& step : lesson.steps) {
            SCOPED_TRACE(lesson.name + ": " + step.title);
            const auto isTrue = [](const std::string& claim, const Scene& scene) {
                return holds(claim, analyse(scene, needsOf(claim)));
            };
            for (const std::string& claim : step.checks) {
                EXPECT_TRUE(isTrue(claim, step.lastScene())) << claim;
            }
            if (!step.task.empty()) {
                EXPECT_FALSE(isTrue(step.goal, step.scene));
                EXPECT_TRUE(isTrue(step.goal, step.lastScene()));
            }
            for (const Answer& answer : step.answers) {
                EXPECT_FALSE(answer.because.empty());
            }
        }
    }
}

TEST(Lessons, ComeBackFromWhatTheEditorWrites) {
    for (const Lesson& lesson : builtInLessons()) {
        const Lesson again = readLesson(writeLesson(lesson));
        ASSERT_EQ(again.steps.size(), lesson.steps.size());
        for (std::size_t k = 0; k < lesson.steps.size(); ++k) {
            EXPECT_EQ(again.steps[k].texts(), lesson.steps[k].texts());
            EXPECT_THAT(settingsBetween(again.steps[k].lastScene(), lesson.steps[k].lastScene()),
                        testing::IsEmpty());
        }
    }
}

TEST(Lessons, AFaultNamesItsStep) {
    for (const std::string fault :
         {"set: n=0", "sho: data", "ask: Why?", "goal: 1", "reveal: n=3"}) {
        EXPECT_THAT([&] { readLesson("step: One\r\nShow: data\r\n\r\nstep: Two\r\n" + fault); },
                    testing::ThrowsMessage<InputError>(HasSubstr("Step 2 (“Two”)")));
    }
}

TEST(Lessons, PricesAndBracesStayText) {
    const std::vector<Phrase> phrases =
        filledIn(R"(From $5 to $6, \{n} is {n} in {1, 2}: $x^2$)", analyse({}, {}));
    EXPECT_EQ(phrases.at(0).text + phrases.at(1).text + phrases.at(2).text,
              "From $5 to $6, {n} is 100 in {1, 2}: ");
    EXPECT_EQ(phrases.at(3).kind, Phrase::Tex);
}

TEST(BundledData, TeachWhatTheirSentencesSay) {
    const auto fitted = [](const char* name, const char* loss) {
        Scene scene;
        applySettings(scene, {{"dataset", name}, {"loss", loss}});
        return analyse(scene, {}).fit();
    };
    EXPECT_LT(fitted("phones", "l1").coefficients[1], fitted("phones", "l2").coefficients[1] / 3);
    EXPECT_LT(fitted("cars", "l2").curve.at(4), 0);
    EXPECT_LT(fitted("stars_cyg", "l2").coefficients[1], 0);
    EXPECT_LT(fitted("challenger", "log-loss").coefficients[1], 0);
    EXPECT_NEAR(fitted("anscombe3", "l1").coefficients[1], 0.345, 0.002);
    for (const char* name : {"anscombe1", "anscombe2", "anscombe3", "anscombe4"}) {
        EXPECT_NEAR(fitted(name, "l2").coefficients[1], 0.5, 0.001);
    }
}

} // namespace
} // namespace lab
