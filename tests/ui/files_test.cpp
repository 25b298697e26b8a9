#include "core/data/dataset.h"
#include "core/scene/scene_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/figures/views.h"
#include "ui/render/export.h"
#include "ui/state/files.h"
#include "ui/state/keeper.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>

namespace lab {
namespace {

using OwnWork = WindowTest;
using testing::HasSubstr;

TEST_F(OwnWork, PastedCellsAreFittedUnderTheirNames) {
    QApplication::clipboard()->setText(
        "Spring\n\nnote\t<b>\t$\\frac\na\t1,5\t4\nb\t2\tNA\nc\t2,5\t6\nd\t3\t7\n");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(find<QLabel>("summary").text().toStdString(), HasSubstr("Left out: 1 row"));
    click("use");
    EXPECT_EQ(plot("data").figure().panels.at(0).x.label, "<b>");
    EXPECT_EQ(result("slope", "fit"), "2.000");
}

TEST_F(OwnWork, ASavedSceneAndAnExportedFigureBringBackThePicture) {
    set({{"noise", "laplace"}, {"added", "1,2"}, {"zoom-data", "-1,1,-2,2"}});
    const Scene saved = store.scene();
    press(Qt::Key_S, Qt::ControlModifier);
    pick(folder.filePath("a.likelihood"));
    const Sheet sheet = view("data").make(*store.analysis());
    writeFile(folder.filePath("a.png"), renderFile(sheet, saved, Format::Png, {}));
    writeFile(folder.filePath("a.svg"), renderFile(sheet, saved, Format::Svg, {}));

    for (const QString name : {"a.likelihood", "a.png", "a.svg"}) {
        click("reset");
        drop(folder.filePath(name));
        EXPECT_EQ(store.scene(), saved) << name.toStdString();
    }
}

TEST_F(OwnWork, AFigureCarriesImportedDataOnlyOnRequest) {
    Scene scene;
    scene.useData(
        std::make_shared<const Dataset>(Dataset{{{{1, 2, 3}}, {1, 31337, 2}}, "secret.csv"}));
    const Sheet sheet = view("data").make(analyse(scene, {}));
    for (const Format format : {Format::Png, Format::Svg}) {
        EXPECT_EQ(sceneCarriedBy(renderFile(sheet, scene, format, {}), format), writeWithheld());
        EXPECT_THAT(sceneCarriedBy(renderFile(sheet, scene, format, {.embedData = true}), format),
                    HasSubstr("31337"));
    }
}

TEST_F(OwnWork, ADamagedFileSaysSoAndChangesNothing) {
    set({{"n", "7"}});
    writeFile(folder.filePath("a.likelihood"), QByteArray::fromStdString(writeScene({})).left(300));
    drop(folder.filePath("a.likelihood"));
    EXPECT_THAT(window.findChild<QMessageBox*>()->text().toStdString(), HasSubstr("damaged"));
    EXPECT_EQ(store.scene().world.n, 7);
}

TEST_F(OwnWork, IsOnDiskWhileTheWindowIsStillOpen) {
    auto keeper = std::make_unique<Keeper>(folder.path());
    keeper->follow(store);
    store.edit([](Scene& scene) {
        scene.useData(std::make_shared<const Dataset>(Dataset{{{{1, 2, 3}}, {1, 3, 2}}, "a.csv"}));
    });
    ASSERT_TRUE(QTest::qWaitFor(
        [this] { return QFile::exists(folder.filePath("unsaved-1/settings.likelihood")); }));
    EXPECT_FALSE(Keeper(folder.path()).recover()) << "a second window has a folder of its own";

    set({{"loss", "l1"}});
    keeper.reset();
    EXPECT_EQ(writeScene(Keeper(folder.path()).recover().value()), writeScene(store.scene()));
}

} // namespace
} // namespace lab
