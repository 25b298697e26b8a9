#include "ui/render/mathjax.h"

#include "core/error.h"

#include <QFile>
#include <QJSEngine>
#include <QLoggingCategory>

namespace lab {

QByteArray MathJax::outline(const QString& tex) {
    if (!engine) {
        QLoggingCategory::setFilterRules("qt.qml.compiler=false");
        QFile script(":/mathjax.js");
        script.open(QIODevice::ReadOnly);
        engine = std::make_shared<QJSEngine>();
        engine->evaluate(QString::fromUtf8(script.readAll()));
    }

    const QJSValue result = engine->evaluate("typesetter.outline").call({tex});
    if (!result.isString()) {
        throw InputError(QString("Cannot typeset “%1”: %2")
                             .arg(tex, result.property("message").toString())
                             .toStdString());
    }
    return qCompress(result.toString().toLatin1());
}

} // namespace lab
