#include "tests/cli/program.h"

#include <QDir>
#include <QImage>

namespace lab {
namespace {

using testing::HasSubstr;

TEST_F(Program, ASimulatedFileReadsBackExactly) {
    EXPECT_EQ(run("simulate --noise cauchy --n 5000 -o sample.csv").status, 0);
    EXPECT_EQ(read("sample.csv"), run("simulate --noise cauchy --n 5000").out);
    EXPECT_EQ(run("fit --data sample.csv --loss cauchy --json").out,
              run("fit --noise cauchy --n 5000 --json").out);
}

TEST_F(Program, FitPrintsATableOrJson) {
    write("data.csv", "\xEF\xBB\xBF"
                      "dose,effect\n0,1\n1,3\n2,5\n3,7\n4,0\n");
    EXPECT_THAT(run("fit --data data.csv --x dose --loss l1").out,
                HasSubstr("effect against dose"));

    const QJsonObject fit = run("fit --data data.csv --loss l1 --json").json();
    EXPECT_EQ(fit["coefficients"].toArray(), QJsonArray({1, 2}));
    EXPECT_DOUBLE_EQ(fit["scale"].toDouble(), 9.0 / 5);
}

TEST_F(Program, WithNoEstimateItStillPrintsJsonAndExitsWithOne) {
    const Outcome outcome = run("fit --n 2 --degree 3 --json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["status"].toString(), "unidentified");
    EXPECT_TRUE(outcome.json()["coefficients"].isNull());
}

TEST_F(Program, SurfaceHasARowForEachInterceptAndNullWhereImpossible) {
    const QJsonArray rows = run("surface --noise uniform --grid 9 --json").json()["nll"].toArray();
    ASSERT_EQ(rows.size(), 9);
    EXPECT_TRUE(rows[0].toArray()[0].isNull());
    EXPECT_TRUE(rows[4].toArray()[4].isDouble());
}

TEST_F(Program, RenderNeedsNoDisplayAndKeepsTextAsText) {
    for (const QString name : {"a.png", "a.svg", "a.pdf"}) {
        const Outcome outcome = run("render overview --size 1600x900 -o " + name);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.error, "");
    }
    EXPECT_EQ(QImage(folder.filePath("a.png")).size(), QSize(1600, 900));
    EXPECT_THAT(read("a.svg"), HasSubstr(">Likelihood surface</text>"));
    EXPECT_THAT(execute("pdftotext", {"a.pdf", "-"}).out, HasSubstr("Gaussian quantile"));
}

TEST_F(Program, AWriteThatFailsLeavesTheOldFileWhole) {
    write("old.png", "precious");
    const Outcome outcome =
        execute("/bin/sh", {"-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" render data -o old.png",
                            LAB_PROGRAM});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.error, HasSubstr("File too large"));
    EXPECT_EQ(read("old.png"), "precious");
    EXPECT_EQ(QDir(folder.path()).entryList({"old*"}).size(), 1);
}

TEST_F(Program, MistakesNameTheirCause) {
    for (const auto& [arguments, status, words] : {
             std::tuple("fit --colour red", 2, "--colour"),
             {"fit --x a", 2, "--data"},
             {"render data", 2, "--output"},
             {"fit --loss hubber", 1, "huber"},
             {"fit --loss pinball --loss-shape 1.5", 1, "--loss-shape is 1.5"},
             {"fit --data absent.csv", 1, "absent.csv"},
             {"render nothing -o a.png", 1, "overview"},
             {"render data -o a.jpg", 1, ".svg"},
             {"render data -o a.png --size 16385x100", 1, "16384"},
             {"", 1, "no display"},
         }) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        EXPECT_THAT(outcome.error, HasSubstr(words));
    }
}

TEST_F(Program, HasHelpAndAVersion) {
    EXPECT_THAT(run("--help").out, HasSubstr("simulate"));
    EXPECT_THAT(run("fit --help").out, HasSubstr("epsilon-insensitive"));
    EXPECT_THAT(run("--version").out, HasSubstr("Likelihood Lab"));
}

TEST_F(Program, ASavedSceneIsTheStartingPointForOtherOptions) {
    const Outcome first = run("fit --json --dataset phones --loss l1 --save-scene a.likelihood");
    EXPECT_EQ(run("fit --json --scene a.likelihood").out, first.out);
    EXPECT_EQ(run("fit --json --scene a.likelihood --loss l2").out,
              run("fit --json --dataset phones").out);
}

TEST_F(Program, ADeckHasAPageForEachStepAndEachAnswer) {
    write("a.lesson",
          "\xEF\xBB\xBFstep: A\nshow: data\nstep: B\nask: Why?\nright: So\nbecause: Since\n");
    ASSERT_EQ(run("slides a.lesson -o a.pdf").status, 0);
    const std::string text = execute("/usr/bin/pdftotext", {"a.pdf", "-"}).out;
    EXPECT_EQ(std::ranges::count(text, '\f'), 3);
    EXPECT_GT(text.find("Since"), text.rfind('\f', text.size() - 2));
}

} // namespace
} // namespace lab
