// Typesets the built-in formulas at build time, so that the program starts without MathJax.

#include "ui/figures/views.h"
#include "ui/render/mathjax.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QMap>
#include <QSaveFile>

#include <iostream>

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().value(1);

    // Only formulas that are new since the last build need typesetting.
    lab::OutlineStore before;
    if (QFile old(path); old.open(QIODevice::ReadOnly)) {
        QDataStream in(&old);
        in >> before;
    }

    lab::MathJax mathJax;
    lab::OutlineStore outlines;
    for (const std::string& source : lab::builtInTex()) {
        const QString tex = QString::fromStdString(source);
        outlines[tex] = before.contains(tex) ? before[tex] : mathJax.outline(tex);
    }
    if (outlines == before) {
        return 0;
    }

    QSaveFile file(path);
    file.open(QIODevice::WriteOnly);
    QDataStream out(&file);
    out << outlines;
    return file.commit() ? 0 : 1;
} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 1;
}
