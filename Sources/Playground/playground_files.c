#include "playground_files.h"

// A macro cannot hold #embed, so each file is spelled out. Each ends in a zero, which makes it a string.
static const fw_playground_file files[] = {
    {"/client/framewright-screen.js", (const unsigned char[]){
#embed "../Clients/Web/framewright-screen.js"
    , 0}},
    {"/client/view.css", (const unsigned char[]){
#embed "../Clients/Web/view.css"
    , 0}},
    {"/client/view.js", (const unsigned char[]){
#embed "../Clients/Web/view.js"
    , 0}},
    {"/view.html", (const unsigned char[]){
#embed "../Clients/Web/view.html"
    , 0}},
    {"api.js", (const unsigned char[]){
#embed "Page/api.js"
    , 0}},
    {"attributes.js", (const unsigned char[]){
#embed "Page/attributes.js"
    , 0}},
    {"completions.js", (const unsigned char[]){
#embed "Page/completions.js"
    , 0}},
    {"curl.js", (const unsigned char[]){
#embed "Page/curl.js"
    , 0}},
    {"documents.js", (const unsigned char[]){
#embed "Page/documents.js"
    , 0}},
    {"dom.js", (const unsigned char[]){
#embed "Page/dom.js"
    , 0}},
    {"editor.js", (const unsigned char[]){
#embed "Page/editor.js"
    , 0}},
    {"environment.js", (const unsigned char[]){
#embed "Page/environment.js"
    , 0}},
    {"hosted.js", (const unsigned char[]){
#embed "Page/hosted.js"
    , 0}},
    {"icon.svg", (const unsigned char[]){
#embed "Page/icon.svg"
    , 0}},
    {"index.html", (const unsigned char[]){
#embed "Page/index.html"
    , 0}},
    {"inspector.js", (const unsigned char[]){
#embed "Page/inspector.js"
    , 0}},
    {"main.js", (const unsigned char[]){
#embed "Page/main.js"
    , 0}},
    {"messages.js", (const unsigned char[]){
#embed "Page/messages.js"
    , 0}},
    {"outputs.js", (const unsigned char[]){
#embed "Page/outputs.js"
    , 0}},
    {"playground.css", (const unsigned char[]){
#embed "Page/playground.css"
    , 0}},
    {"project.js", (const unsigned char[]){
#embed "Page/project.js"
    , 0}},
    {"syntax.js", (const unsigned char[]){
#embed "Page/syntax.js"
    , 0}},
    {"views.js", (const unsigned char[]){
#embed "Page/views.js"
    , 0}},
    {"workspaces.js", (const unsigned char[]){
#embed "Page/workspaces.js"
    , 0}},
    {"examples/Card.xib", (const unsigned char[]){
#embed "../../Examples/Card.xib"
    , 0}},
    {"examples/Contact.swift", (const unsigned char[]){
#embed "../../Examples/Contact.swift"
    , 0}},
    {"examples/Inbox.data.json", (const unsigned char[]){
#embed "../../Examples/Inbox.data.json"
    , 0}},
    {"examples/Inbox.xml", (const unsigned char[]){
#embed "../../Examples/Inbox.xml"
    , 0}},
    {"examples/Login.xml", (const unsigned char[]){
#embed "../../Examples/Login.xml"
    , 0}},
    {"examples/Order.state.json", (const unsigned char[]){
#embed "../../Examples/Order.state.json"
    , 0}},
    {"examples/Order.xml", (const unsigned char[]){
#embed "../../Examples/Order.xml"
    , 0}},
    {"examples/Profile.xml", (const unsigned char[]){
#embed "../../Examples/Profile.xml"
    , 0}},
    {"examples/Settings.xml", (const unsigned char[]){
#embed "../../Examples/Settings.xml"
    , 0}},
    {"examples/SettingsRow.xml", (const unsigned char[]){
#embed "../../Examples/SettingsRow.xml"
    , 0}},
    {"examples/Ticket.less", (const unsigned char[]){
#embed "../../Examples/Ticket.less"
    , 0}},
    {"examples/Ticket.xml", (const unsigned char[]){
#embed "../../Examples/Ticket.xml"
    , 0}},
    {"examples/Timer.htll", (const unsigned char[]){
#embed "../../Examples/Timer.htll"
    , 0}},
};

const fw_playground_file *fw_playground_files(size_t *count) {
    *count = sizeof files / sizeof *files;
    return files;
}
