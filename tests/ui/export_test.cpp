#include "core/data/dataset.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/views.h"
#include "ui/render/export.h"
#include "ui/render/typesetter.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QSvgRenderer>

namespace lab {
namespace {

using testing::HasSubstr;

class Export : public WindowTest {
protected:
    void saveAs(const QString& path) {
        click("save");
        pick(path);
    }
};

TEST_F(Export, OneClickCopiesAPlotAtSlideSize) {
    click(*plot("data").findChild<QAbstractButton*>("copy"));
    const Sheet sheet = view("data").make(analyse({}, {}));
    EXPECT_EQ(QApplication::clipboard()->image(), renderImage(sheet, {}));
}

TEST_F(Export, TheDialogWritesWhatTheControlsSay) {
    choose("noise", "Laplace");
    click("export");
    choose("figure", "Q-Q");
    choose("format", "SVG");
    choose("size", "Half");
    click("captions");
    saveAs(folder.filePath("plot"));

    QFile file(folder.filePath("plot.svg"));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const std::string svg = file.readAll().toStdString();
    EXPECT_THAT(svg, HasSubstr(">Laplace quantile</text>"));
    EXPECT_THAT(svg, HasSubstr(R"(viewBox="0 0 960 1080")"));
    EXPECT_THAT(svg, Not(HasSubstr("The residuals")));
}

TEST_F(Export, AFailedWriteSaysWhyAndKeepsTheDialogOpen) {
    click("export");
    saveAs(folder.filePath("no-such-folder/plot.png"));
    EXPECT_THAT(find<QLabel>("problem").text().toStdString(), HasSubstr("No such file"));
}

/// The share of pixels that differ plainly.
double difference(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 100 ? 1 : 0;
        }
    }
    return static_cast<double>(count) / (a.width() * a.height());
}

TEST(Files, SvgLooksLikePng) {
    Scene scene;
    scene.world.noise = FamilyChoice::standard(*findFamilyKind("cauchy"));
    const Sheet sheet = view("overview").make(analyse(scene, view("overview").needs));

    QImage fromSvg(1920, 1080, QImage::Format_RGB32);
    fromSvg.fill(Qt::black);
    QPainter painter(&fromSvg);
    QSvgRenderer(renderFile(sheet, {}, Format::Svg, {})).render(&painter);
    EXPECT_LT(difference(fromSvg, renderImage(sheet, {})), 0.02);
}

TEST(Files, MarksStayInsideTheirAxes) {
    const Panel empty{{"x", {0, 1}}, {"y", {0, 1}}};
    Panel wild = empty;
    wild.marks = {Line{Role::Fit, {{-1e9, -1e9}, {1e9, 1e9}}},
                  Area{Role::Assumed, {{-5, -5}, {5, -5}, {0, 9}}}};

    std::vector<QImage> images;
    for (const Panel& panel : {empty, wild}) {
        QImage& image = images.emplace_back(400, 300, QImage::Format_RGB32);
        image.fill(Qt::white);
        const Theme theme;
        const Canvas canvas(&image, theme);
        const Drawn drawn = drawFigure(canvas, {.panels = {panel}}, image.rect(), {});
        canvas.painter().fillRect(drawn.frames.at(0).area.adjusted(-2, -2, 2, 2), Qt::black);
    }
    EXPECT_EQ(images[0], images[1]);
}

TEST(Files, CanBeTransparent) {
    const Sheet sheet = view("data").make(analyse({}, {}));
    EXPECT_EQ(qAlpha(renderImage(sheet, {.transparent = true}).pixel(2, 2)), 0);
    EXPECT_EQ(renderImage(sheet, {}).pixel(2, 2), qRgb(255, 255, 255));
}

TEST(Files, KeepUsersTextAsText) {
    Scene scene;
    scene.data = std::make_shared<Dataset>(Dataset{{{{1, 2, 3}}, {1, 3, 4}, {"<b>&$\\frac"}, "y"}});
    const QByteArray svg =
        renderFile(view("data").make(analyse(scene, {})), scene, Format::Svg, {});
    EXPECT_THAT(svg.toStdString(), HasSubstr(">&lt;b&gt;&amp;$\\frac</text>"));
}

TEST(Typesetting, WorksForFormulasThatAreNotBuiltIn) {
    const auto glyphs = typeset(
        R"(\left(\frac{\frac{\sum a}{\sum b}}{\frac{\frac cd}{\frac{\frac12}{e}}}\right)+x)");
    const QRectF bounds = glyphs->path.boundingRect();
    EXPECT_NEAR(bounds.right(), glyphs->width, 0.1);
    EXPECT_NEAR(bounds.top(), -glyphs->ascent, 0.1);
    EXPECT_NEAR(bounds.bottom(), glyphs->descent, 0.1);
    EXPECT_THROW(typeset(R"(\frac{)"), std::runtime_error);
}

TEST(Typesetting, GivesBracketsTheHeightsOfTex) {
    for (const auto& [tex, height] : {std::pair(R"(\big()", 1.2), {R"(\Big()", 1.8}}) {
        EXPECT_NEAR(typeset(tex)->ascent + typeset(tex)->descent, height, 0.01);
    }
}

TEST_F(Export, SaveIsTheDefaultButtonWhereverTheFocusIs) {
    click("export");
    window.findChild<QDialog*>("export-dialog")->findChild<QPushButton*>("copy")->setFocus();
    EXPECT_TRUE(find<QPushButton>("save").isDefault());
}

} // namespace
} // namespace lab
