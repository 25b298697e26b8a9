#include "ui/pages/task.h"

#include "ui/pages/toast.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace lab {
namespace {

struct Cancelled {};

class Task : public QThread {
public:
    Task(QWidget* parent, std::function<Outcome(const Report&)> job)
        : QThread(parent), work(std::move(job)) {
        setObjectName("task");
    }

    /// The work may be waiting to draw on this thread.
    ~Task() override {
        disconnect();
        requestInterruption();
        while (!wait(5)) {
            QCoreApplication::sendPostedEvents(qApp, QEvent::MetaCall);
        }
    }

    std::atomic<double> progress = 0;
    Outcome outcome;
    QString failure;

protected:
    void run() override {
        try {
            outcome = work([this](double share) {
                progress = share;
                if (isInterruptionRequested()) {
                    throw Cancelled{};
                }
            });
        } catch (const Cancelled&) {
            outcome = {};
        } catch (const std::bad_alloc&) {
            failure = "There is not enough memory for this.";
        } catch (const std::exception& error) {
            failure = error.what();
        }
    }

private:
    std::function<Outcome(const Report&)> work;
};

QFileDialog* pickerFor(QWidget* near, const QString& title, const QString& filter,
                       const std::function<void(const QString&)>& chosen) {
    auto* picker = new QFileDialog(
        near->window(), title, QSettings().value("folder", QDir::currentPath()).toString(), filter);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(picker, &QFileDialog::fileSelected, near, [chosen](const QString& path) {
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
        chosen(path);
    });
    return picker;
}

} // namespace

void runTask(QWidget* parent, const QString& title, std::function<Outcome(const Report&)> work,
             std::function<void(const QString&)> failed) {
    auto* task = new Task(parent, std::move(work));
    auto* dialog = new QProgressDialog(title + "…", "Cancel", 0, 100, parent);
    dialog->setWindowTitle(title);
    dialog->setMinimumDuration(400);
    dialog->setAutoReset(false);
    dialog->setValue(0);
    auto* poll = new QTimer(dialog);
    QObject::connect(poll, &QTimer::timeout, task,
                     [task, dialog] { dialog->setValue(qRound(100 * task->progress)); });
    QObject::connect(dialog, &QProgressDialog::canceled, task, [task, poll] {
        poll->stop();
        task->requestInterruption();
    });
    poll->start(100);

    QObject::connect(task, &QThread::finished, dialog, [=, failed = std::move(failed)] {
        const bool cancelled = dialog->wasCanceled();
        poll->stop();
        dialog->hide();
        dialog->deleteLater();
        task->deleteLater();
        if (!task->failure.isEmpty()) {
            failed ? failed(task->failure) : showMessage(parent, task->failure);
        } else if (task->outcome && !cancelled) {
            task->outcome();
        }
    });
    task->start();
}

void showMessage(QWidget* near, const QString& message) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, "Likelihood Lab", {}, QMessageBox::Ok, near->window());
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void askToOpen(QWidget* near, const QString& title, const QString& filter,
               const std::function<void(const QString&)>& chosen) {
    QFileDialog* picker = pickerFor(near, title, filter, chosen);
    picker->setFileMode(QFileDialog::ExistingFile);
    picker->open();
}

void askToSave(QWidget* near, const QString& title, const QString& name,
               const std::function<void(const QString&)>& chosen) {
    const QString suffix = QFileInfo(name).suffix();
    QFileDialog* picker = pickerFor(near, title, "*." + suffix, chosen);
    picker->setAcceptMode(QFileDialog::AcceptSave);
    picker->setDefaultSuffix(suffix);
    picker->selectFile(name);
    picker->open();
}

void saveAs(QWidget* near, const QString& title, const QString& name,
            const std::function<void(const QString& path, const Report&)>& write) {
    askToSave(near, title, name, [=](const QString& path) {
        runTask(near, title, [=](const Report& report) {
            write(path, report);
            return [=] { showToast(near, "Saved " + QDir::toNativeSeparators(path)); };
        });
    });
}

} // namespace lab
