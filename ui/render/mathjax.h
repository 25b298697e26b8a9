#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <memory>

class QJSEngine;

namespace lab {

/// Outlines by their TeX.
using OutlineStore = QMap<QString, QByteArray>;

/// MathJax in a JavaScript engine, which starts on first use. Use it from one thread.
class MathJax {
public:
    /// The text that typeset.js returns, compressed. Throws InputError for faulty TeX.
    QByteArray outline(const QString& tex);

private:
    std::shared_ptr<QJSEngine> engine;
};

} // namespace lab
