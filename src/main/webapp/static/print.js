// Shows the worksheet's print button.

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => window.print());
